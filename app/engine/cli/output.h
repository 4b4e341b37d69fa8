#pragma once

#include <optional>

#include "app/engine/cli/commands.h"
#include "app/engine/cli/table.h"
#include "app/records/results_file.h"

namespace roofline {

// Where a command's records go: to a table or as JSON, and to the results file.
class Output {
 public:
  // Throws Error if the file is of another kind, before anything has run.
  explicit Output(const CommandLine& line);

  void add(const Record& record);
  const ResultStore& store() const { return store_; }

 private:
  const CommandLine& line_;
  bool started_ = false;
  std::optional<ResultsAppender> file_;
  ResultStore store_;
  RunTable table_{store_};
};

}  // namespace roofline
