#include "app/records/opened_files.h"

namespace roofline {
namespace {

bool sameGpu(const Device& a, const Device& b) {
  const auto identity = [](const Device& device) {
    return std::tie(device.name, device.computeCapability, device.smCount, device.smClockKhz,
                    device.memoryClockKhz, device.memoryBusBits, device.l2Bytes, device.recorded);
  };
  return identity(a) == identity(b);
}

// One file's way into a store. The file is first read by itself, which spends its removals.
class Import {
 public:
  Import(ResultStore& store, std::string owner, const std::vector<Record>& records)
      : store_(store), owner_(std::move(owner)), suffix_('@' + fingerprint(owner_).substr(0, 8)) {
    for (const auto& record : records) file_.add(record);
    for (const auto& entry : file_.cards()) addCard(entry.second);
    for (const auto& record : records) {
      if (const auto* copies = std::get_if<Transfers>(&record)) addTransfers(*copies);
    }
  }

  OpenedFiles::Opened addResults() {
    OpenedFiles::Opened opened{.card = cardIds_.empty() ? "" : cardIds_.begin()->second};
    for (const Result* result : file_.current()) {
      opened.results.push_back(isShownAlready(*result) ? store_.find(result->id) : add(*result));
      opened.card = opened.results.back()->device;
    }
    if (opened.results.empty() && !file_.runs().empty()) opened.run = addRun(file_.runs().back());
    return opened;
  }

 private:
  // A saved file may hold results of the files that were open then.
  std::string ownerOf(const std::string& inFile) const {
    return inFile.empty() ? owner_ : owner_ + " › " + inFile;
  }

  void addCard(Card card) {
    std::string& id = cardIds_[card.device.id] = card.device.id;
    if (store_.cards().contains(id) && !sameGpu(store_.card(id).device, card.device)) id += suffix_;
    card.device.id = id;
    card.device.owner = ownerOf(card.device.owner);
    if (!store_.cards().contains(id)) store_.add(card.device);
    const Card& held = store_.card(id);
    if (card.measured && !held.measured && !held.device.owner.empty()) {
      card.measured->device = id;
      store_.add(*card.measured);
    }
  }

  void addTransfers(Transfers copies) {
    if (!cardIds_.contains(copies.device)) return;
    copies.device = cardIds_.at(copies.device);
    copies.owner = ownerOf(copies.owner);
    store_.add(copies);
  }

  std::string addRun(ProgramRun run) {
    run.id += suffix_;
    run.device = cardIds_.contains(run.device) ? cardIds_.at(run.device) : "";
    run.owner = ownerOf(run.owner);
    store_.add(run);
    return run.id;
  }

  // Opening what one has saved does not show it twice.
  bool isShownAlready(const Result& result) const {
    const Result* held = store_.find(result.id);
    if (held == nullptr || *held != result || store_.currentFor(*held) != held) return false;
    const auto addsNothing = [](const auto* theirs, const auto* ours) {
      return theirs == nullptr || (ours != nullptr && *theirs == *ours);
    };
    const Mark mark = file_.markOf(result);
    return (mark == Mark{result.id} || mark == store_.markOf(result)) &&
           addsNothing(file_.trace(result.id), store_.trace(result.id)) &&
           addsNothing(file_.profile(result.id), store_.profile(result.id)) &&
           addsNothing(file_.counters(result.id), store_.counters(result.id));
  }

  const Result* add(const Result& inFile) {
    Result result = inFile;
    const std::string id = result.id += suffix_;
    result.device = cardIds_.at(result.device);
    result.owner = ownerOf(result.owner);
    if (const ProgramRun* run = file_.runOf(inFile)) addRun(*run);
    if (result.inProgram) {
      result.inProgram->run += suffix_;
      if (result.inProgram->isEdit()) result.inProgram->original += suffix_;
    }
    store_.add(result);
    const auto attach = [&](auto record) {
      record.result = id;
      store_.add(std::move(record));
    };
    attach(file_.markOf(inFile));
    if (const Trace* trace = file_.trace(inFile.id)) attach(*trace);
    if (const Profile* profile = file_.profile(inFile.id)) attach(*profile);
    if (const Counters* counters = file_.counters(inFile.id)) attach(*counters);
    store_.add(Removal{{id}, /*removed=*/false});
    return store_.find(id);
  }

  ResultStore& store_;
  std::string owner_;
  std::string suffix_;
  ResultStore file_;
  std::map<std::string, std::string> cardIds_;  // In the store, by their ids in the file.
};

}  // namespace

OpenedFiles::Opened OpenedFiles::add(ResultStore& store, const std::filesystem::path& path,
                                     const std::vector<Record>& records) {
  return Import(store, ownerFor(path), records).addResults();
}

// Everybody's file is called results.jsonl.
std::string OpenedFiles::ownerFor(const std::filesystem::path& path) {
  std::error_code ignored;
  const auto whole = std::filesystem::weakly_canonical(path, ignored);
  const std::string name = path.filename().string();
  for (int number = 1;; ++number) {
    std::string owner = number == 1 ? name : fmt::format("{} ({})", name, number);
    if (paths_.try_emplace(owner, whole).first->second == whole) return owner;
  }
}

std::string idInFile(const std::string& id) {
  return id.substr(0, id.rfind('@'));
}

}  // namespace roofline
