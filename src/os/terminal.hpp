#pragma once

namespace noripan {

/// Which of the standard streams are a terminal's.
struct Terminals {
    bool in = false;
    bool out = false;
    bool errors = false;
};

/// Call before anything is read or written.
Terminals prepare_standard_streams();

}  // namespace noripan
