#include "os/posix/bus.h"

#include "base/overloaded.h"

#ifdef HANOI_DBUS
#include <systemd/sd-bus.h>
#endif

namespace hanoi {

#ifdef HANOI_DBUS

namespace {

using Message = std::unique_ptr<sd_bus_message, decltype(&sd_bus_message_unref)>;

template <typename Type>
Type read_basic(sd_bus_message* message, char type) {
    Type value{};
    sd_bus_message_read_basic(message, type, &value);
    return value;
}

void read_values(sd_bus_message* message, Bus::Values& values) {
    char type = 0;
    for (const char* contents = nullptr; sd_bus_message_peek_type(message, &type, &contents) > 0;) {
        switch (type) {
            case 'b': values.emplace_back(read_basic<int>(message, type) != 0); break;
            case 'i': values.emplace_back(read_basic<std::int32_t>(message, type)); break;
            case 'u': values.emplace_back(read_basic<std::uint32_t>(message, type)); break;
            case 't': values.emplace_back(read_basic<std::uint64_t>(message, type)); break;
            case 's':
            case 'o':
                values.emplace_back(std::string{read_basic<const char*>(message, type)});
                break;
            default:
                if (contents == nullptr ||
                    sd_bus_message_enter_container(message, type, contents) < 0)
                    return;
                read_values(message, values);
                if (sd_bus_message_exit_container(message) < 0) return;
        }
    }
}

void append_value(sd_bus_message* message, const Bus::Value& value, bool as_variant) {
    const auto append = [&](const char* type, auto plain) {
        as_variant ? sd_bus_message_append(message, "v", type, plain)
                   : sd_bus_message_append(message, type, plain);
    };
    std::visit(Overloaded{[&](bool flag) { append("b", flag ? 1 : 0); },
                          [&](std::int32_t number) { append("i", number); },
                          [&](std::uint32_t number) { append("u", number); },
                          [&](std::uint64_t number) { append("t", number); },
                          [&](const std::string& text) { append("s", text.c_str()); }},
               value);
}

}  // namespace

bool Bus::is_built_in() {
    return true;
}

Bus::Bus(Kind kind) {
    sd_bus* bus = nullptr;
    if ((kind == Kind::session ? sd_bus_open_user : sd_bus_open_system)(&bus) >= 0)
        bus_ = {bus, sd_bus_close_unref};
}

Bus::Values Bus::call(const Object& object, const char* method, const Values& arguments,
                      bool last_is_variant) {
    constexpr std::uint64_t patience_in_microseconds = 2'000'000;
    sd_bus_message* message = nullptr;
    if (!bus_ ||
        sd_bus_message_new_method_call(bus_.get(), &message, object.service.c_str(),
                                       object.path.c_str(), object.interface.c_str(), method) < 0)
        return {};
    const Message question{message, sd_bus_message_unref};
    sd_bus_message_set_auto_start(question.get(), 0);
    for (const Value& value : arguments)
        append_value(question.get(), value, last_is_variant && &value == &arguments.back());
    if (sd_bus_call(bus_.get(), question.get(), patience_in_microseconds, nullptr, &message) < 0)
        return {};
    const Message answer{message, sd_bus_message_unref};
    Values values;
    read_values(answer.get(), values);
    return values;
}

void Bus::listen(const Object& object, const std::string& signal, Listener listener,
                 const std::string& more) {
    const std::string rule = "type='signal',interface='" + object.interface + "',member='" +
                             signal + "'" +
                             (object.path.empty() ? "" : ",path='" + object.path + "'") +
                             (more.empty() ? "" : "," + more);
    const auto hear = [](sd_bus_message* message, void* function, sd_bus_error* /*error*/) {
        Values values;
        read_values(message, values);
        (*static_cast<Listener*>(function))(values);
        return 0;
    };
    if (bus_)
        sd_bus_add_match(bus_.get(), nullptr, rule.c_str(), hear,
                         &listeners_.emplace_back(std::move(listener)));
}

int Bus::descriptor() const {
    return bus_ ? sd_bus_get_fd(bus_.get()) : -1;
}

bool Bus::process() {
    if (!bus_) return true;
    int result = 0;
    while ((result = sd_bus_process(bus_.get(), nullptr)) > 0) {
    }
    if (result < 0) bus_.reset();
    return result == 0;
}

bool Bus::has_more() const {
    std::uint64_t count = 0;
    return bus_ && sd_bus_get_n_queued_read(bus_.get(), &count) >= 0 && count > 0;
}

#else

bool Bus::is_built_in() {
    return false;
}
Bus::Bus(Kind) {}
Bus::Values Bus::call(const Object&, const char*, const Values&, bool) {
    return {};
}
void Bus::listen(const Object&, const std::string&, Listener, const std::string&) {}
int Bus::descriptor() const {
    return -1;
}
bool Bus::process() {
    return true;
}
bool Bus::has_more() const {
    return false;
}

#endif

}  // namespace hanoi
