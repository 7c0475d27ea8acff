#pragma once

#include <string>
#include <vector>

#include "base/errors.h"

namespace hanoi {

/// What is wrong in people's files. Loading goes on past a fault, so that one bad line costs only
/// itself, and all can be reported at once.
class Findings {
public:
    void add_fault(const std::string& message);
    /// For what was accepted, and may not be what was meant.
    void add_warning(const std::string& message);

    /// Makes a fault of any BadInput, and says whether there was none.
    template <typename Work>
    bool attempt(Work work) {
        try {
            work();
            return true;
        } catch (const BadInput& fault) {
            add_fault(fault.what());
            return false;
        }
    }

    const std::vector<std::string>& faults() const { return faults_; }
    const std::vector<std::string>& warnings() const { return warnings_; }

    /// Throws BadInput with a line for each fault, if there are any.
    void refuse_faults() const;

    bool blames_command_line = false;

private:
    std::vector<std::string> faults_;
    std::vector<std::string> warnings_;
};

}  // namespace hanoi
