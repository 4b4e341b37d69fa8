#include <map>

#include "app/base/text_file.h"
#include "app/engine/cli/show/section.h"
#include "app/records/results_file.h"

namespace roofline::show {
namespace {

std::map<std::string, std::string>& translations() {
  static std::map<std::string, std::string> byPattern;
  return byPattern;
}

std::string replaceAll(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

// The XML text between two marks, or empty.
std::string textBetween(std::string_view xml, std::string_view open, std::string_view close) {
  const auto start = xml.find(open);
  if (start == std::string_view::npos) return {};
  xml.remove_prefix(start + open.size());
  std::string text(xml.substr(0, xml.find(close)));
  for (const auto& [entity, character] :
       {std::pair("&quot;", "\""), {"&apos;", "'"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&amp;", "&"}})
    text = replaceAll(text, entity, character);
  return text;
}

}  // namespace

void loadTranslations(const std::string& path) {
  const std::string xml = readText(path, maxFileBytes);
  constexpr std::string_view open = "<message id=\"";
  for (auto at = xml.find(open); at != std::string::npos; at = xml.find(open, at + 1)) {
    const auto entry = std::string_view(xml).substr(at, xml.find("</message>", at) - at);
    // Qt takes a pattern with arguments for one that has a plural.
    std::string text = textBetween(entry, "<numerusform>", "<");
    if (text.empty() && entry.find("numerus=") == std::string_view::npos)
      text = textBetween(entry, "<translation>", "<");
    if (!text.empty()) translations()[textBetween(entry, open, "\"")] = std::move(text);
  }
  if (translations().empty()) throw Error(phrase("%1 holds no translations.", path));
}

std::string words(const Message& message) {
  return message.text([](const std::string& pattern) {
    const auto found = translations().find(pattern);
    return found != translations().end() ? found->second : pattern;
  });
}

bool inChinese() {
  return !translations().empty();
}

}  // namespace roofline::show
