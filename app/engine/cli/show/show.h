#pragma once

#include <string>

namespace roofline {

struct ShowOptions {
  std::string file;
  std::string lesson;
  // A folder. It stands in for a missing file, and has the steps that a lesson never runs.
  std::string recording;
  std::string translations;  // The window's Chinese text.
  std::string outputFile;
};

// Prints charts and their words as one JSON object (docs/notebook.md). It needs no GPU.
int showResults(const ShowOptions& options);

}  // namespace roofline
