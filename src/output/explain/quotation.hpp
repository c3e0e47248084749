#pragma once

#include <string>

#include "src/analysis/diagnosis/diagnoser.hpp"

namespace gpulint::explaining {

/// What an answer shows of the paste, without secrets. A row that names the cause needs only its
/// own words. For any other, the rest of the message says what the row cannot.
std::string quotation_for(const diagnosis::Diagnosis& found, const diagnosis::Paste& paste);

}  // namespace gpulint::explaining
