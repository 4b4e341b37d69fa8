#include "app/model/program_run.h"

#include <string_view>

namespace roofline {
namespace {

int nesting(char c) {
  return static_cast<int>(c == '<' || c == '(' || c == '{') -
         static_cast<int>(c == '>' || c == ')' || c == '}');
}

// Where the list of parameters opens; the size for a name that has none.
std::size_t startOfParameters(std::string_view name) {
  int depth = 0;
  for (std::size_t at = name.size(); name.ends_with(')') && at-- > 0;) {
    depth += static_cast<int>(name[at] == ')') - static_cast<int>(name[at] == '(');
    if (depth == 0) return at;
  }
  return name.size();
}

}  // namespace

std::string withoutSignature(const std::string& demangled) {
  std::string name = demangled.substr(0, startOfParameters(demangled));
  constexpr std::string_view anonymous = "(anonymous namespace)::";
  for (std::size_t at = 0; (at = name.find(anonymous)) != std::string::npos;)
    name.erase(at, anonymous.size());
  return name.starts_with("void ") ? name.substr(name.find(' ') + 1) : name;
}

std::string bareName(const std::string& demangled) {
  std::string name = withoutSignature(demangled);
  name = name.substr(0, name.find('<'));
  return name.substr(name.rfind(':') + 1);
}

std::vector<std::string> parameterTypes(const std::string& demangled) {
  const std::size_t open = startOfParameters(demangled);
  if (open + 2 >= demangled.size()) return {};
  std::vector<std::string> types(1);
  int depth = 0;
  for (const char c : std::string_view(demangled).substr(open + 1, demangled.size() - open - 2)) {
    depth += nesting(c);
    if (c == ',' && depth == 0) {
      types.emplace_back();
    } else if (c != ' ' || !types.back().empty()) {
      types.back() += c;
    }
  }
  return types;
}

}  // namespace roofline
