#pragma once

#include <string>
#include <vector>

namespace roofline {

// A line of a compiler's log that points at a line of a source.
struct Diagnostic {
  std::string file;
  int line = 0;
  bool isError = false;
  std::string text;  // The log's whole line.
};

// In the forms of nvcc, NVRTC and the host's compiler.
std::vector<Diagnostic> diagnosticsIn(const std::string& log);

}  // namespace roofline
