// One written case with a `matrix` stands for a case for each variant.
#pragma once

#include <functional>
#include <string>

#include "spec/input/yaml.hpp"

namespace gradspec {

// Visits the case once for each variant, with its `$variables` replaced. `suffix` is what the
// variant adds to the id: ".no-grad.outer-off", or nothing for a case with no matrix.
void for_each_variant(
    const yaml::Node& written,
    const std::function<void(const yaml::Node&, const std::string& suffix)>& visit);

}  // namespace gradspec
