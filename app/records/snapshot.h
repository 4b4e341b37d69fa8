#pragma once

#include "app/model/result_store.h"
#include "app/records/record.h"

// A store as records, and back.

namespace roofline {

ResultStore storeOf(const std::vector<Record>& records);

// The current results and all that belongs to them, in an order that storeOf() rebuilds it from.
std::vector<Record> recordsOf(const ResultStore& store);
// These results, with only the cards, copy times and evidence that belong to them.
std::vector<Record> recordsOf(const ResultStore& store, const std::vector<const Result*>& results);

}  // namespace roofline
