#pragma once

#include "app/analysis/peaks.h"
#include "app/model/result_store.h"
#include "app/records/record.h"

// What the command line prints for people, as opposed to --json.
namespace roofline {

// "tile=32 padding=on"
std::string listParams(const Params& params);

void printDevice(int index, const Card& card);
void printCatalog();
void printLessons();

// Prints a run's records as they arrive.
class RunTable {
 public:
  // The store has each record before it is printed.
  explicit RunTable(const ResultStore& store) : store_(store) {}

  void print(const Record& record);

 private:
  void printResult(const Result& result);
  void printKernelOfProgram(const Result& result) const;
  void printVerdict(const std::string& resultId) const;

  const ResultStore& store_;
  bool hasHeading_ = false;
};

}  // namespace roofline
