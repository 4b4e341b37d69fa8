#include "app/desktop/history.h"

namespace roofline::desktop {

Message damageIn(const FileContents& contents) {
  if (contents.skippedLines == 0) return {};
  return phrase("Every whole record was read. Damaged lines skipped: %1. The first: %c",
                contents.skippedLines)
      .because(contents.firstProblem);
}

History::History(ui::Workspace& workspace, const QDir& folder)
    : workspace_(workspace), folder_(folder) {
  connect(&workspace, &ui::Workspace::recordKept, this, &History::save);
  retry_.setInterval(std::chrono::seconds(3));
  connect(&retry_, &QTimer::timeout, this, &History::flush);
}

History::~History() {
  blockSignals(true);
  flush();
}

std::string History::restore() {
  for (int number = 1;; ++number) {
    const QFileInfo file(folder_,
                         number == 1 ? "results.jsonl" : QString("results-%1.jsonl").arg(number));
    path_ = file.filesystemAbsoluteFilePath();
    if (file.size() == 0) return {};
    try {
      return workspace_.restore(readResults(path_).records);
    } catch (const Refusal& refusal) {
      emit notice({phrase("%c It is left as it is, and new results go to another file in %1.",
                          folder_.path().toStdString())
                       .because(refusal.message()),
                   true});
    }
  }
}

void History::save(const Record& record) {
  // A card that came from an opened file is not in this one yet.
  const auto* result = std::get_if<Result>(&record);
  if (result != nullptr && describedDevices_.insert(result->device).second) {
    const Card& card = workspace_.store().card(result->device);
    unsaved_.emplace_back(card.device);
    if (card.measured) unsaved_.emplace_back(*card.measured);
  }
  if (const auto* device = std::get_if<Device>(&record)) describedDevices_.insert(device->id);
  unsaved_.push_back(record);
  flush();
}

bool History::flush() {
  try {
    if (!file_ && !unsaved_.empty()) {
      folder_.mkpath(".");  // If this fails, opening the file says why.
      file_.emplace(path_);
    }
    for (; file_ && !unsaved_.empty(); unsaved_.pop_front()) file_->append(unsaved_.front());
    if (retry_.isActive()) emit notice({phrase("The results are being saved again.")});
    retry_.stop();
  } catch (const Refusal& refusal) {
    if (retry_.isActive()) return false;
    emit notice({phrase("%c New results are held in memory until it can be written; Save As can "
                        "put them elsewhere.")
                     .because(refusal.message()),
                 true});
    retry_.start();
  }
  return unsaved_.empty();
}

}  // namespace roofline::desktop
