#include "app/catalog/catalog.h"
#include "app/records/opened_files.h"
#include "app/records/results_file.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

TEST(ResultStore, ARefusedRunNeverTakesAResultsPlace) {
  ResultStore store;
  store.add(h100());
  const Result first = okResult(defaultSettings("matmul/naive"), 3);
  Result failed = newResult(first.device, first.settings);
  failed.sourceHash = first.sourceHash;
  failed.planHash = first.planHash;
  for (const Record& record : std::vector<Record>{first, Mark{first.id, "mine"}, failed})
    store.add(record);
  EXPECT_EQ(store.current(), std::vector{store.find(first.id)});

  const Result second = okResult(first.settings, 4);
  Result edited = okResult(first.settings, 5);
  edited.sourceHash = "other";
  store.add(second);
  store.add(edited);
  EXPECT_EQ(store.current(), (std::vector{store.find(second.id), store.find(edited.id)}));
  EXPECT_EQ(store.markOf(second).name, "mine");
}

Result editedResult() {
  Result result = okResult(defaultSettings("matmul/naive"), 3);
  result.source = "// mine";
  return result;
}

TEST(ResultStore, AnEditIsVerifiedOnlyByACompleteHazardCheck) {
  for (const bool complete : {false, true}) {
    ResultStore store;
    const Result edit = editedResult();
    store.add(h100());
    store.add(edit);
    EXPECT_FALSE(store.find(edit.id)->verified());
    store.add(Hazards{edit.id, {.complete = complete}});
    EXPECT_EQ(store.find(edit.id)->verified(), complete);
    EXPECT_TRUE(store.find(edit.id)->measurement);
  }
}

TEST(ResultStore, AKernelThatIsSeenToBeBrokenKeepsNoEarlierOrLaterTime) {
  const Result first = editedResult();
  Result wrong = editedResult();
  wrong.status = Status::Wrong;
  wrong.measurement.reset();
  const Hazards race{first.id, {.found = {{HazardKind::Race, {1}, phrase("A race.")}}}};
  for (const auto& later :
       std::vector<std::vector<Record>>{{wrong}, {race}, {editedResult(), race}}) {
    ResultStore store;
    store.add(h100());
    store.add(first);
    for (const auto& record : later) store.add(record);
    ASSERT_EQ(store.current().size(), 1);
    EXPECT_EQ(store.current().front()->status, Status::Wrong);
    EXPECT_FALSE(store.current().front()->measurement);
    EXPECT_EQ(parseResults(encodeAll(recordsOf(store)), "saved").skippedLines, 0);
  }
}

class Opening : public testing::Test {
 protected:
  static std::vector<Record> recordsIn(const std::string& name) {
    return readResults(projectFile("tests/data/files/" + name + ".jsonl")).records;
  }
  void own(const std::vector<Record>& records) {
    for (const auto& record : records) store.add(record);
  }
  // Each current result's owner and name.
  std::vector<std::string> shown() const {
    std::vector<std::string> all;
    for (const Result* result : store.current())
      all.push_back(result->owner + ':' + store.markOf(*result).name);
    return all;
  }

  ResultStore store;
  OpenedFiles files;
};

TEST_F(Opening, TheirTimeStandsBesideMineAlsoOnceSaved) {
  own(recordsIn("mine-live"));
  files.add(store, "theirs.jsonl", recordsIn("classmate-same-gpu"));
  EXPECT_EQ(shown(), (std::vector<std::string>{":MY baseline run", "theirs.jsonl:"}));
  EXPECT_EQ(store.current().back()->measurement->time.median, 3.75);
  const auto saved = parseResults(encodeAll(recordsOf(store)), "both").records;
  store = {};
  files.add(store, "both", saved);
  EXPECT_EQ(shown(), (std::vector<std::string>{"both:MY baseline run", "both › theirs.jsonl:"}));
}

TEST_F(Opening, TheirRemovalsTouchOnlyTheirOwnInEitherOrder) {
  files.add(store, "a/results.jsonl", recordsIn("classmate-removed"));
  files.add(store, "b/results.jsonl", recordsIn("mine"));
  files.add(store, "a/results.jsonl", recordsIn("classmate-removed"));
  ASSERT_EQ(shown().size(), 4);
  EXPECT_EQ(shown().back(), "results.jsonl (2):");
}

TEST_F(Opening, NoRecordOfAFileChangesWhatIHave) {
  const Result mine = okResult(defaultSettings("matmul/naive"), 3);
  const Timing time{1};
  own({h100(), mine, Mark{mine.id, "mine"}, Counters{mine.id, {{"a", 1}}}});
  const auto before = recordsOf(store, {&mine});
  Device slower = h100();
  slower.smCount = 2;
  for (const Device& device : {h100(), slower}) {
    Result forged = mine;
    forged.measurement->time = time;
    files.add(store, "file" + std::to_string(device.smCount),
              {device, MeasuredRoofs{device.id, {{Resource::Fp32, 1}}, 1}, forged,
               Mark{mine.id, "theirs", true, true}, Counters{mine.id, {{"a", 2}}}, Trace{mine.id},
               Transfers{device.id, mine.settings, time, time, time, time}});
    files.add(store, "removal", {device, Removal{{mine.id}}, Mark{mine.id, "other"}});
    EXPECT_EQ(recordsOf(store, {store.current().front()}), before);
    const Result& theirs = *store.current().back();
    EXPECT_EQ(store.card(theirs.device).device.smCount, device.smCount);
    EXPECT_TRUE(store.markOf(theirs).hidden && store.trace(theirs.id) != nullptr &&
                store.transfers(theirs) != nullptr);
  }
}

TEST_F(Opening, WhatISavedIsNotShownTwice) {
  own(recordsIn("mine"));
  const auto before = recordsOf(store);
  files.add(store, "saved.jsonl", before);
  EXPECT_EQ(recordsOf(store), before);
}

TEST_F(Opening, AFilesRoofsDoNotBecomeThoseOfMyCard) {
  files.add(store, "theirs", {h100(), MeasuredRoofs{"h100", {{Resource::Fp32, 1}}, 1}});
  EXPECT_TRUE(store.card("h100").measured);
  store.add(h100());
  EXPECT_FALSE(store.card("h100").measured);
}

}  // namespace
}  // namespace roofline::test
