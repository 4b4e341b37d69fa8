#pragma once

#include <filesystem>

#include "app/model/result_store.h"
#include "app/records/record.h"

namespace roofline {

// Adds files to a store so that nothing in one can change what the store holds already: a file's
// results get its name as their owner, and ids of their own.
class OpenedFiles {
 public:
  // Returns the current results of the file, as the store now holds them, and the card of the last.
  struct Opened {
    std::vector<const Result*> results;
    std::string card;
    std::string run;  // Its last run of a program, if that has no result.
  };
  Opened add(ResultStore& store, const std::filesystem::path& path,
             const std::vector<Record>& records);

 private:
  std::string ownerFor(const std::filesystem::path& path);

  std::map<std::string, std::filesystem::path> paths_;  // By owner.
};

// The id that a result has in its file.
std::string idInFile(const std::string& id);

}  // namespace roofline
