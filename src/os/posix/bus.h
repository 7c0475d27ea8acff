#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

struct sd_bus;

namespace hanoi {

/// A connection to D-Bus. Where there is no bus, or it is not built in, nobody answers.
class Bus {
public:
    enum class Kind { session, system };

    /// False in a build without HANOI_DBUS.
    static bool is_built_in();

    struct Object {
        std::string service;
        std::string path;
        std::string interface = service;
    };

    using Value = std::variant<bool, std::int32_t, std::uint32_t, std::uint64_t, std::string>;
    /// A message's values, with arrays, structures and variants flattened into the one list.
    using Values = std::vector<Value>;
    using Listener = std::function<void(const Values&)>;

    explicit Bus(Kind kind);
    Bus(const Bus&) = delete;
    Bus& operator=(const Bus&) = delete;

    /// The first value of the answer. It starts no service, and waits for two seconds at most.
    template <typename Result>
    std::optional<Result> ask(const Object& object, const char* method,
                              const Values& arguments = {}) {
        const Values answer = call(object, method, arguments, false);
        if (answer.empty() || !std::holds_alternative<Result>(answer.front())) return std::nullopt;
        return std::get<Result>(answer.front());
    }

    template <typename Result>
    std::optional<Result> property(const Object& object, const std::string& name) {
        return ask<Result>({object.service, object.path, properties}, "Get",
                           {object.interface, name});
    }

    void set_property(const Object& object, const std::string& name, const Value& value) {
        call({object.service, object.path, properties}, "Set", {object.interface, name, value},
             true);
    }

    /// `more` is added to the rule, as in `arg0='name'`. An empty path stands for any.
    void listen(const Object& object, const std::string& signal, Listener listener,
                const std::string& more = "");
    void listen_to_properties(const Object& object, Listener listener) {
        listen({object.service, object.path, properties}, "PropertiesChanged", std::move(listener));
    }

    /// Negative with no connection.
    int descriptor() const;

    /// Calls the listeners of what has come. False once a bus that was there has gone.
    bool process();

    /// Whether signals were queued during a call. Polling the descriptor does not reveal them.
    bool has_more() const;

private:
    static constexpr const char* properties = "org.freedesktop.DBus.Properties";

    Values call(const Object& object, const char* method, const Values& arguments,
                bool last_is_variant);

    std::list<Listener> listeners_;
    std::unique_ptr<sd_bus, sd_bus* (*)(sd_bus*)> bus_{nullptr, nullptr};
};

}  // namespace hanoi
