#pragma once

#include "app/analysis/peaks.h"
#include "app/model/result_store.h"
#include "app/records/record.h"

// What the command line prints for people, as opposed to --json.
namespace roofline {

void printDevice(int index, const Card& card);
void printCatalog();
void printLessons();

// Prints a run's records as they arrive.
class RunTable {
 public:
  void print(const Record& record);
  // After the last record of a profiled result.
  void printVerdict(const std::string& resultId) const;

 private:
  void printResult(const Result& result);

  ResultStore store_;
  bool hasHeading_ = false;
};

}  // namespace roofline
