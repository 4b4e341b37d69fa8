#include "kernels/edited_source.h"

#include <regex>

#include "app/core/text_file.h"
#include "kernels/catalog.h"

namespace roofline {

SourceFile editedSource(const std::string& kernel, const std::string& text) {
  if (stepNamed(kernel).runner != Runner::Nvrtc) {
    throw Refusal(
        phrase("%1 is not a CUDA kernel that can be replaced. Choose another step.", kernel));
  }
  if (text.size() > maxSourceBytes)
    throw Refusal(phrase("The source is past the limit of 256 KiB."));
  if (!isUtf8(text)) throw Refusal(phrase("Cannot read the source: %c.").because(notUtf8()));
  static const std::regex invisible("\xEF\xBB\xBF|\u200B|\r(?=\n)");
  static const std::regex oddSpace("\u00A0|\u3000|\u202F|\u2002|\u2003");
  return {"edited.cu", std::regex_replace(std::regex_replace(text, invisible, ""), oddSpace, " ")};
}

std::string copyForEditing(const std::string& kernel) {
  const LaunchLines& launch = stepNamed(kernel).launch;
  return fmt::format(
      "// These lines set the launch; division rounds up.\n// block: {}\n// grid: {}\n\n{}",
      launch.block, launch.grid, sourceOf(kernel).text);
}

std::string starterFor(const std::string& kernel) {
  return std::string(embeddedSources().at(Settings{.kernel = kernel}.experiment() + "/starter.cu"));
}

}  // namespace roofline
