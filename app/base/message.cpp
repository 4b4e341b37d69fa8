#include "app/base/message.h"

namespace roofline {

// One pass, so that a "%1" inside an argument stays text.
std::string Message::text(const std::function<std::string(const std::string&)>& translate) const {
  const std::string words = translate ? translate(pattern) : pattern;
  std::string out;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const char key = words[i] == '%' && i + 1 < words.size() ? words[i + 1] : '\0';
    if (key >= '1' && key <= '9' && key - '0' <= std::ssize(args)) {
      out += args[key - '1'];
      ++i;
    } else if (key == 'c' && !cause.empty()) {
      for (const Message& part : cause)
        out += (&part == cause.data() ? "" : " ") + part.text(translate);
      ++i;
    } else {
      out += words[i];
    }
  }
  return out;
}

Message sentences(std::vector<Message> parts) {
  std::erase_if(parts, [](const Message& part) { return part.empty(); });
  if (parts.size() > 1) return {"%c", {}, std::move(parts)};
  return parts.empty() ? Message{} : parts.front();
}

}  // namespace roofline
