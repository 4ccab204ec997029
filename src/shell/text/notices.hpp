#pragma once

#include <string>

#include "base/language.hpp"
#include "state/notice.hpp"

namespace noripan::text {

std::string describe(Language in, const Notice& notice);
std::string describe(Language in, const StoreTrouble& trouble);
std::string describe(Language in, const GameFileError& error);

}  // namespace noripan::text
