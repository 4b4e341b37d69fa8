#include "app/session/history.h"

#include "app/base/text_file.h"
#include "app/session/text.h"

namespace roofline::session {

History::History(ResultLibrary& library, const QDir& folder) : library_(library), folder_(folder) {
  connect(&library, &ResultLibrary::recordKept, this, &History::save);
  retry_.setInterval(std::chrono::seconds(3));
  connect(&retry_, &QTimer::timeout, this, &History::flush);
}

History::~History() {
  blockSignals(true);
  flush();
}

QFileInfo History::fileAt(int number) const {
  return QFileInfo(folder_,
                   number == 1 ? "results.jsonl" : QString("results-%1.jsonl").arg(number));
}

bool History::holds(const QFileInfo& file) const {
  for (int number = 1; number <= number_; ++number) {
    if (file == fileAt(number)) return true;
  }
  return false;
}

std::string History::restore() {
  // Released versions wrote past both limits, and those results are the user's all the same.
  constexpr auto noLimit = std::numeric_limits<std::size_t>::max();
  std::set<int> numbers{1};
  for (const QString& name : folder_.entryList({"results-*.jsonl"})) {
    const int number = name.section('-', 1).section('.', 0, 0).toInt();
    if (number > 1 && number < 1'000'000) numbers.insert(number);
  }
  std::string card;
  for (const int number : numbers) {
    const QFileInfo file = fileAt(number);
    number_ = number;
    if (file.size() == 0) continue;
    try {
      const std::string text = readFile(file.filesystemAbsoluteFilePath(), noLimit);
      const std::string last =
          library_.restore(parseResults(text, file.fileName().toStdString(), noLimit).records);
      if (!last.empty()) card = last;
    } catch (const Error& error) {
      ++number_;
      emit notice({phrase("%c It is left as it is, and new results go to another file in %1.",
                          folder_.path().toStdString())
                       .because(error.message()),
                   true});
    }
  }
  return card;
}

void History::save(const Record& record) {
  unsaved_.push_back(record);
  flush();
}

void History::write(const Record& record) {
  if (!file_) {
    folder_.mkpath(".");  // If this fails, opening the file says why.
    file_.emplace(fileAt(number_).filesystemAbsoluteFilePath());
    describedDevices_.clear();
  }
  // Each file describes the cards of its own results.
  const auto* result = std::get_if<Result>(&record);
  if (result != nullptr && !describedDevices_.contains(result->device)) {
    file_->append(library_.store().card(result->device).device);
    describedDevices_.insert(result->device);
  }
  file_->append(record);
  if (const auto* device = std::get_if<Device>(&record)) describedDevices_.insert(device->id);
}

bool History::flush() {
  try {
    while (!unsaved_.empty()) {
      try {
        write(unsaved_.front());
      } catch (const FileFull&) {
        file_.reset();
        ++number_;
        continue;
      } catch (const FormatError& tooLong) {
        emit notice({tooLong.message(), true});
      }
      unsaved_.pop_front();
    }
    if (retry_.isActive()) emit notice({phrase("The results are being saved again.")});
    retry_.stop();
  } catch (const Error& error) {
    if (retry_.isActive()) return false;
    emit notice({phrase("%c New results are held in memory until it can be written; Save As can "
                        "put them elsewhere.")
                     .because(error.message()),
                 true});
    retry_.start();
  }
  return unsaved_.empty();
}

}  // namespace roofline::session
