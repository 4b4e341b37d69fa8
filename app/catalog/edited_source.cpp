#include "app/catalog/edited_source.h"

#include <regex>

#include "app/base/text_file.h"
#include "app/catalog/catalog.h"

namespace roofline {

SourceFile editedSource(const std::string& kernel, const std::string& text) {
  if (stepNamed(kernel).runner != Runner::Nvrtc) {
    throw Error(
        phrase("%1 is not a CUDA kernel that can be replaced. Choose another step.", kernel));
  }
  if (text.size() > maxSourceBytes) throw Error(phrase("The source is past the limit of 256 KiB."));
  if (!isUtf8(text)) throw Error(phrase("Cannot read the source: %c.").because(notUtf8()));
  return {"edited.cu", withPlainSpaces(text)};
}

std::string withPlainSpaces(const std::string& text) {
  static const std::regex invisible("\xEF\xBB\xBF|\u200B|\r(?=\n)");
  static const std::regex oddSpace("\u00A0|\u3000|\u202F|\u2002|\u2003");
  return std::regex_replace(std::regex_replace(text, invisible, ""), oddSpace, " ");
}

std::string starterFor(const std::string& kernel) {
  return std::string(
      embeddedSources().at(Settings{.kernel = kernel}.experiment() + "/host/starter.cu"));
}

}  // namespace roofline
