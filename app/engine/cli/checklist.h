#pragma once

#include <string>

namespace roofline {

enum class Health { Ok, Note, Missing, Failed };

// The doctor's lines, which are printed as they come.
class Checklist {
 public:
  void add(Health health, const std::string& subject, const std::string& text);
  // For the file alone.
  void addDetail(const std::string& line) { lines_ += line + '\n'; }
  bool failed() const { return failed_; }
  const std::string& lines() const { return lines_; }

 private:
  std::string lines_;
  bool failed_ = false;
};

// Paths are the only place where the name of a user or a machine can get into a message.
std::string withoutPaths(std::string text);

}  // namespace roofline
