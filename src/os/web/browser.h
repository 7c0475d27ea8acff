#pragma once

#include <stdexcept>

#include <emscripten/val.h>

namespace hanoi {

/// What the browser does for the program. web/program.d.ts lists it, as `Browser`.
inline emscripten::val browser() {
    return emscripten::val::module_property("browser");
}

/// JavaScript's exceptions would pass C++'s handlers by, so a failure comes as a text.
template <typename... Arguments>
emscripten::val ask_storage(const char* function, const Arguments&... arguments) {
    emscripten::val answer = browser().call<emscripten::val>(function, arguments...);
    if (answer.isString()) throw std::runtime_error(answer.as<std::string>());
    return answer;
}

}  // namespace hanoi
