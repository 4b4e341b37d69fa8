#include "app/engine/compile/arithmetic_unit.h"

#include <regex>
#include <set>

namespace roofline {

std::optional<Resource> arithmeticUnitOf(const std::string& ptx, Dtype dtype) {
  // An opcode, then its modifiers and types. After a dot, "add" is an atomic's operation.
  static const std::regex instruction(
      R"([\s{;](?:((?:wmma\.mma|wgmma\.mma_async|mma)\.[\w.:]{1,200})|(?:fma|mad|mul|add|sub)(?:\.\w{1,4}){0,3}\.(f32|f64)\s))");
  static const std::regex otherType(R"(\.(tf32|e\dm\d|s32)\b)");
  std::set<std::string> precisions;
  for (std::sregex_iterator found(ptx.begin(), ptx.end(), instruction), end; found != end;
       ++found) {
    const std::string tensor = (*found)[1];
    if (tensor.empty()) {
      precisions.insert((*found)[2]);
    } else if (std::regex_search(tensor, otherType)) {
      return std::nullopt;
    } else {
      return tensor.ends_with(".f64") ? Resource::Tensor64 : Resource::Tensor16;
    }
  }
  if (precisions.size() != 1) return infoOf(dtype).unit;
  return precisions.contains("f64") ? Resource::Fp64 : Resource::Fp32;
}

}  // namespace roofline
