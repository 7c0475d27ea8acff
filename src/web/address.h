#pragma once

#include <set>

#include "config/settings.h"
#include "ui/scene.h"

namespace hanoi {

/// What a page's address asks for, over the configuration file that it names.
struct Address {
    std::optional<std::string> mode;
    ModeSources sources;
    /// Those that it names, from the page's folder. More may turn up once they are fetched.
    std::set<std::string> files;
};

/// Leaves out what is faulty. With no mode, the options are those of the monks.
Address read_address(const NamedTexts& query, Findings& findings);

}  // namespace hanoi
