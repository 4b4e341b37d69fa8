#pragma once

#include <cstdint>

#include "app/engine/compile/compiler.h"

namespace roofline {

// Maps a kernel's instructions to lines of its source, by the cubin's DWARF line table. CUPTI can
// do that too, but remembers cubins by their code, so after an edit it answers with the old lines.
class SourceLines {
 public:
  SourceLines(const std::string& cubin, const std::string& symbol, const SourceFile& source);
  // The lines of its PTX instead.
  SourceLines(const std::string& cubin, const std::string& symbol);

  // For code from a header, the line that calls it. 0 when it is not known.
  int lineAt(std::uint64_t offset) const;

 private:
  void read(const std::string& cubin, const std::string& symbol, const std::string& section,
            const std::string& fileName);

  std::map<std::uint64_t, int> lines_;  // Each holds from its offset to the next.
};

}  // namespace roofline
