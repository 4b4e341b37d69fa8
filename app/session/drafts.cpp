#include "app/session/drafts.h"

#include "app/base/text_file.h"
#include "app/records/results_file.h"
#include "app/session/text.h"
#include "app/session/write_file.h"

namespace roofline::session {

Drafts::Drafts(const QDir& folder) : folder_(folder) {
  // Each write waits for the disk, which is too slow for every keystroke.
  pause_.setInterval(std::chrono::milliseconds(250));
  connect(&pause_, &QTimer::timeout, this, &Drafts::flush);
}

Drafts::~Drafts() {
  blockSignals(true);
  flush();
}

QString Drafts::pathOf(const std::string& kernel, const QString& suffix) const {
  return folder_.filePath(qs(kernel).replace('/', '-') + suffix + ".cu");
}

std::optional<std::string> Drafts::read(const std::string& kernel) const {
  const QFileInfo file(pathOf(kernel));
  if (!file.exists()) return std::nullopt;
  return readFile(file.filesystemFilePath(), maxFileBytes);
}

void Drafts::write(const QString& path, const std::string& bytes) const {
  folder_.mkpath(".");  // If this fails, writing says why.
  writeFile(path, QByteArray::fromStdString(bytes));
}

void Drafts::writeCopy(const std::string& kernel, const std::string& bytes) const {
  write(pathOf(kernel, '-' + qs(fingerprint(bytes)).left(8)), bytes);
}

std::optional<QString> Drafts::load(const std::string& kernel) {
  if (unsaved_.contains(kernel)) return unsaved_.at(kernel);
  try {
    const QFileInfo file(pathOf(kernel));
    lastSeen_.erase(kernel);
    if (!file.exists()) return std::nullopt;
    return qs(lastSeen_[kernel].emplace(readText(file.filesystemFilePath(), maxFileBytes)));
  } catch (const Error& error) {
    emit notice({error.message(), true});
    return std::nullopt;
  }
}

void Drafts::save(const std::string& kernel, const QString& text) {
  unsaved_[kernel] = text;
  if (!pause_.isActive()) pause_.start();
}

bool Drafts::setAside(const std::string& kernel) {
  try {
    if (const auto text = load(kernel)) writeCopy(kernel, text->toStdString());
    return true;
  } catch (const Error& error) {
    emit notice({error.message(), true});
    return false;
  }
}

bool Drafts::flush() {
  Message problem;
  std::erase_if(unsaved_, [&](const auto& draft) {
    const auto& [kernel, text] = draft;
    try {
      if (const auto found = read(kernel); found && found != lastSeen_[kernel])
        writeCopy(kernel, *found);
      write(pathOf(kernel), text.toStdString());
      lastSeen_[kernel] = text.toStdString();
      return true;
    } catch (const Error& error) {
      problem = error.message();
      return false;
    }
  });
  if (std::exchange(failing_, !unsaved_.empty()) != failing_) {
    emit notice(failing_
                    ? Notice{phrase("%c Your edits are held in memory until it can be written.")
                                 .because(problem),
                             true}
                    : Notice{phrase("Your edits are being saved again.")});
  }
  if (!failing_) pause_.stop();
  return !failing_;
}

}  // namespace roofline::session
