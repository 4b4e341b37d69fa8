#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

#include "app/records/codec.h"

namespace roofline {

inline constexpr std::uintmax_t maxFileBytes = std::uintmax_t{256} << 20;

struct FileContents {
  std::vector<Record> records;
  int skippedLines = 0;
  Message firstProblem;  // Why the first skipped line was skipped, and where it is.
};

// A notice for a file that opened with damaged lines; empty for a whole one.
Message damageIn(const FileContents& contents);

// Keeps every whole record and counts the damaged lines. Throws Error for text that is no
// results file, is of a newer format or is past a limit. `name` is for messages.
FileContents parseResults(std::string_view text, const std::string& name,
                          std::size_t longestLine = maxLineBytes);
FileContents readResults(const std::filesystem::path& path);

// The text of a results file that holds these records. Throws Error if it would pass a limit.
std::string encodeAll(const std::vector<Record>& records);

// A file has no room for another record within maxFileBytes.
class FileFull : public Error {
 public:
  using Error::Error;
};

// Adds records to the end of a file, each in one write, so that a crash or a second writer costs
// at most the line being written. Throws Error with the system's reason, leaving the file as it
// was; FileFull and FormatError stand for a file and a line that would pass their limits.
class ResultsAppender {
 public:
  explicit ResultsAppender(std::filesystem::path path);
  void append(const Record& record);

 private:
  struct Closer {
    void operator()(std::FILE* file) const;
  };
  bool endsMidLine();
  void write(const std::string& lines);

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, Closer> file_;
};

}  // namespace roofline
