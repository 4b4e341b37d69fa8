#include "app/engine/ptx/unit.h"

#include <cxxabi.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <regex>
#include <stdexcept>

namespace roofline::ptx {
namespace {

bool inName(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$';
}

// Calls `found` with each name that is no directive, register or number, and its depth in
// parentheses, for as long as it returns true.
void forEachName(std::string_view text, const auto& found) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size();) {
    depth += static_cast<int>(text[at] == '(') - static_cast<int>(text[at] == ')');
    const std::size_t start = at++;
    if (!inName(text[start]) && text[start] != '.' && text[start] != '%') continue;
    while (at < text.size() && inName(text[at])) ++at;
    if (inName(text[start]) && std::isdigit(static_cast<unsigned char>(text[start])) == 0 &&
        !found(text.substr(start, at - start), depth))
      return;
  }
}

std::size_t afterBraces(std::string_view text, std::size_t open) {
  int depth = 0;
  for (std::size_t at = open; (at = text.find_first_of("{}", at)) != std::string_view::npos; ++at) {
    depth += text[at] == '{' ? 1 : -1;
    if (depth == 0) return at + 1;
  }
  return text.size();
}

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace

Unit::Unit(std::string ptx, std::string itsName, std::string options)
    : name(std::move(itsName)), text_(std::move(ptx)), options_(std::move(options)) {
  blankComments(text_);
  headerEnd_ = std::min(text_.find('\n', text_.find(".address_size")), text_.size());
  for (std::size_t at = headerEnd_; (at = text_.find('.', at)) != std::string::npos;
       at = items_.back().end) {
    items_.push_back(readItem(at));
    byName_.emplace(items_.back().name, items_.size() - 1);
  }
}

Unit::Item Unit::readItem(std::size_t begin) const {
  const auto through = [&](char last, std::size_t from) {
    return std::min(text_.find(last, from), text_.size() - 1) + 1;
  };
  if (textOf(begin, begin + 5) == ".file")
    return {Item::Kind::Other, {}, begin, begin, through('\n', begin)};
  const std::size_t body = std::min(text_.find_first_of("{;=", begin), text_.size() - 1);
  Item item{Item::Kind::Variable,
            {},
            begin,
            body,
            text_[body] == '{' ? afterBraces(text_, body) : through(';', body)};
  const std::string_view head = textOf(begin, body);
  if (holds(head, ".func")) item.kind = Item::Kind::Function;
  if (holds(head, ".entry")) item.kind = Item::Kind::Kernel;
  if (head.starts_with(".section") || head.starts_with(".pragma"))
    return {Item::Kind::Other, {}, begin, body, item.end};
  forEachName(head, [&](std::string_view word, int depth) {
    if (depth == 0) item.name = word;
    return depth > 0;
  });
  return item;
}

int Unit::architecture() const {
  const std::size_t at = text_.find("sm_", text_.find(".target"));
  return at < headerEnd_ ? static_cast<int>(std::strtol(&text_[at + 3], nullptr, 10)) : 0;
}

std::vector<std::string> Unit::kernels() const {
  std::vector<std::string> names;
  for (const Item& item : items_) {
    if (item.kind == Item::Kind::Kernel && text_[item.body] == '{') names.push_back(item.name);
  }
  return names;
}

const Unit::Item& Unit::kernelNamed(const std::string& kernel) const {
  for (auto [each, end] = byName_.equal_range(kernel); each != end; ++each) {
    if (text_[items_[each->second].body] == '{') return items_[each->second];
  }
  throw std::out_of_range("no kernel " + kernel);
}

std::vector<std::uint32_t> Unit::parameterBytes(const std::string& kernel) const {
  const Item& item = kernelNamed(kernel);
  std::string_view head = textOf(item.begin, item.body);
  head = head.substr(0, head.find(')'));
  std::vector<std::uint32_t> sizes;
  for (std::size_t at = 0; (at = head.find(".param", at)) != std::string_view::npos; ++at) {
    const std::string one(head.substr(at, head.find(',', at) - at));
    static const std::regex type(R"(\.[bsuf](\d+)\s)");
    std::smatch bits;
    std::regex_search(one, bits, type);
    const std::size_t bracket = one.find('[');
    sizes.push_back(std::stoul(bits[1]) / 8 *
                    (bracket == std::string::npos ? 1 : std::stoul(one.substr(bracket + 1))));
  }
  return sizes;
}

std::vector<bool> Unit::usedBy(std::vector<std::size_t> roots) const {
  std::vector<bool> used(items_.size());
  for (const std::size_t root : roots) used[root] = true;
  while (!roots.empty()) {
    const Item& item = items_[roots.back()];
    roots.pop_back();
    forEachName(textOf(item.body, item.end), [&](std::string_view word, int /*depth*/) {
      for (auto [each, end] = byName_.equal_range(word); each != end; ++each) {
        if (!used[each->second]) roots.push_back(each->second);
        used[each->second] = true;
      }
      return true;
    });
  }
  return used;
}

std::vector<std::string> Unit::variables(bool named) const {
  std::vector<std::size_t> roots;
  for (std::size_t i = 0; i < items_.size(); ++i) {
    if (items_[i].kind == Item::Kind::Kernel) roots.push_back(i);
  }
  const std::vector<bool> used = usedBy(roots);
  std::vector<std::string> names;
  for (std::size_t i = 0; i < items_.size(); ++i) {
    const Item& item = items_[i];
    const std::string_view head = textOf(item.begin, item.body);
    if (used[i] != named || item.kind != Item::Kind::Variable ||
        !(holds(head, ".global") || holds(head, ".const")))
      continue;
    // The compiler's own tables never change, and one that starts as an address is the loader's.
    bool plain = !item.name.starts_with('$') && !item.name.starts_with("__cudart") &&
                 !item.name.starts_with("__unnamed");
    forEachName(textOf(item.body, item.end), [&](std::string_view, int) { return plain = false; });
    if (plain) names.push_back(item.name);
  }
  return names;
}

std::string Unit::fileOf(const std::string& kernel) const {
  const Item& item = kernelNamed(kernel);
  const std::string_view body = textOf(item.body, item.end);
  const std::size_t at = std::min(body.find(".loc\t"), body.find(".loc "));
  if (at == std::string_view::npos) return {};
  return filesOf(text_)[static_cast<int>(std::strtol(body.data() + at + 4, nullptr, 10))];
}

bool Unit::defines(const std::string& symbol) const {
  const auto [first, end] = byName_.equal_range(symbol);
  return std::any_of(first, end, [&](const auto& entry) {
    return !textOf(items_[entry.second].begin, items_[entry.second].body).starts_with(".extern");
  });
}

std::string Unit::exported(const std::string& symbol, const Unit& to) const {
  std::vector<std::size_t> roots;
  for (auto [each, end] = byName_.equal_range(symbol); each != end; ++each)
    roots.push_back(each->second);
  const std::vector<bool> used = usedBy(roots);
  std::string text;
  for (std::size_t i = 0; i < items_.size(); ++i) {
    if (used[i] && !to.defines(items_[i].name))
      text.append(textOf(items_[i].begin, items_[i].end)).append("\n");
  }
  static const std::regex line(R"(\.loc\s[^\n]*)");
  return std::regex_replace(text, line, "");
}

void Unit::link(const std::vector<Unit>& units) {
  for (std::size_t i = 0; i < items_.size(); ++i) {
    const Item item = items_[i];
    if (!textOf(item.begin, item.body).starts_with(".extern")) continue;
    const auto owner = std::ranges::find_if(
        units, [&](const Unit& unit) { return unit.name != name && unit.defines(item.name); });
    if (owner == units.end()) continue;
    std::string text = text_;
    *this = {text.replace(item.begin, item.end - item.begin, owner->exported(item.name, *this)),
             name, options_};
    --i;  // What took its place may need more.
  }
}

std::string Unit::slice(const std::string& kernel, int forArchitecture) const {
  const Item& entry = kernelNamed(kernel);
  const std::vector<bool> used = usedBy({static_cast<std::size_t>(&entry - items_.data())});
  std::string text(textOf(0, headerEnd_));
  if (architecture() != forArchitecture)
    text =
        std::regex_replace(text, std::regex(R"(sm_\w+)"), "sm_" + std::to_string(forArchitecture));
  static const std::regex limit(R"(maxrregcount[= ]+(\d+))");
  std::smatch registers;
  for (std::size_t i = 0; i < items_.size(); ++i) {
    const Item& item = items_[i];
    if (!used[i] && item.kind != Item::Kind::Other) continue;
    const std::string_view head = textOf(item.begin, item.body);
    text.append("\n").append(head);
    if (&item == &entry && !holds(head, ".max") && std::regex_search(options_, registers, limit))
      text += ".maxnreg " + registers.str(1) + '\n';
    text += textOf(item.body, item.end);
  }
  return text + '\n';
}

Message Unit::obstacleFor(const std::string& kernel) const {
  if (holds(textOf(0, headerEnd_), "debug"))
    return phrase("It was built with -G, for a debugger. Build it without.");
  static const std::regex ownOptions(R"((ptxas.*|Xptxas[= ]\S*)(-O[012]|dlcm|dscm|opt-level))");
  if (std::regex_search(options_, ownOptions))
    return phrase("It was built with options for ptxas that a replay cannot follow.");
  const Module module(slice(kernel, architecture()), {});
  if (holds(module.text, ".callprototype") || holds(module.text, ".calltargets"))
    return phrase(
        "It calls virtual functions or function pointers, whose addresses hold only in the "
        "program.");
  if (holds(module.text, "cp.async.bulk") || holds(module.text, ".reqnctapercluster"))
    return phrase("It uses TMA or clusters, whose traffic cannot be counted.");
  for (const Instruction& each : module.instructions) {
    if (each.is({"tex", "tld4", "txq", "suld", "sust", "sured", "suq"}))
      return phrase("It uses textures or surfaces, which cannot be captured.");
  }
  const std::vector<bool> used =
      usedBy({static_cast<std::size_t>(&kernelNamed(kernel) - items_.data())});
  for (std::size_t i = 0; i < items_.size(); ++i) {
    const Item& item = items_[i];
    const std::string_view head = textOf(item.begin, item.body);
    if (!used[i] || !head.starts_with(".extern") || holds(head, ".shared") ||
        item.name == "vprintf" || item.name == "__assertfail")
      continue;
    if (item.name == "malloc" || item.name == "free")
      return phrase("It allocates memory inside the kernel, which cannot be captured.");
    if (holds(item.name, "cuda"))
      return phrase("It launches kernels or calls CUDA from the GPU, which cannot be replayed.");
    return phrase("It uses %1 from another file. Define that in a header to have it counted.",
                  demangle(item.name));
  }
  return {};
}

std::string demangle(const std::string& symbol) {
  // What is private to a file gets a prefix, which is another in each build.
  static const std::regex linkedStatic(R"(__nv_static_(\d+)_)");
  static const std::regex internal(R"(_INTERNAL_\w+::)");
  if (std::smatch found;
      std::regex_search(symbol, found, linkedStatic, std::regex_constants::match_continuous))
    return demangle(symbol.substr(
        std::min<std::size_t>(found.length() + std::stoul(found[1]) + 1, symbol.size())));
  if (!symbol.starts_with("_Z")) return symbol;
  const std::unique_ptr<char, void (*)(void*)> text(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
  return text ? std::regex_replace(text.get(), internal, "") : symbol;
}

}  // namespace roofline::ptx
