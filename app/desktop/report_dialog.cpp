#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>
#include <algorithm>

#include "app/catalog/identity.h"
#include "app/desktop/dialogs.h"
#include "app/report/homework.h"
#include "ui/export/report_pack.h"
#include "ui/models/words.h"

namespace roofline::desktop {
namespace {

using ui::say;

// What the user's own homework lacks on the card shown.
class HomeworkGaps {
 public:
  explicit HomeworkGaps(session::Session& session) : session_(session) {}

  bool canBeFilled() const {
    const std::string card = author().device;
    return session_.wholeScene().program == nullptr &&
           (session_.cards().isLive(card) || session_.cards().isRecording(card));
  }

  // A line for each task that lacks a run, or has one hidden.
  QStringList describe() const {
    QStringList lines;
    int number = 0;
    for (const HomeworkTask& task : homeworkTasks()) {
      ++number;
      const auto lacking = std::ranges::count_if(task.runs, [&](const Settings& run) {
        const Result* result = resultOf(run);
        return result == nullptr || session_.store().markOf(*result).hidden;
      });
      if (lacking > 0)
        lines << say("Task %1: %2 of %3 runs missing or hidden", number, lacking, task.runs.size());
    }
    return lines;
  }

  // A new run of a hidden result would stay hidden.
  void showHidden() {
    for (const Settings& run : homeworkRuns()) {
      const Result* result = resultOf(run);
      if (result == nullptr) continue;
      Mark mark = session_.store().markOf(*result);
      if (std::exchange(mark.hidden, false)) session_.library().setMark(mark);
    }
  }

  // The runs come first, because evidence is asked for by result.
  std::vector<Request> requests() const {
    std::vector<Request> runs;
    std::vector<std::optional<Request>> evidence{session_.background().roofsToCome()};
    const auto want = [&](const Result& result, Task task) {
      evidence.push_back(session_.background().stillToCome(result, task));
    };
    for (const Settings& run : homeworkRuns()) {
      if (const Result* result = resultOf(run)) {
        want(*result, Task::Trace);
        if (showsCounters(run)) want(*result, Task::Counters);
      } else if (std::ranges::count(tried_, run) == 0) {
        runs.push_back({.device = author().device, .settings = run});
      }
    }
    for (const Result* edit : reportedEdits()) {
      want(*edit, Task::Hazards);
      want(*edit, Task::Trace);
    }
    for (const auto& request : evidence) {
      if (request) runs.push_back(*request);
    }
    return runs;
  }

  // A run that fails is not tried again.
  void noteSent(const Request& request) {
    if (request.task == Task::Run) tried_.push_back(request.settings);
  }
  void forgetTries() { tried_.clear(); }

 private:
  Author author() const { return {session_.view().cardId}; }

  // A result of an earlier version of the step can get no evidence, so it is run again.
  const Result* resultOf(const Settings& run) const {
    const Result* result = author().find(session_.store().current(), run);
    return result != nullptr && sourceBehind(*result) ? result : nullptr;
  }

  std::vector<const Result*> reportedEdits() const {
    std::vector<const Result*> edits = author().edits(session_.store().current());
    std::erase_if(edits, [&](const Result* edit) { return session_.store().markOf(*edit).hidden; });
    edits.resize(std::min(edits.size(), mostReportedEdits));
    return edits;
  }

  session::Session& session_;
  std::vector<Settings> tried_;
};

// Offers the runs, and waits for them. It is accepted when the report is to be written.
class ReportDialog : public QDialog {
 public:
  explicit ReportDialog(MainWindow& window) : QDialog(&window), gaps_(window.session()) {
    setObjectName("reportDialog");
    setWindowTitle(say("Homework report"));
    setAttribute(Qt::WA_DeleteOnClose);
    addWidgets();
    session::BackgroundWork& background = window.session().background();
    connect(this, &QDialog::finished, &background, &session::BackgroundWork::cancelErrand);
    connect(&background, &session::BackgroundWork::errandEnded, this, [this](bool complete) {
      complete ? accept() : offer(say("The GPU stopped answering. The finished runs are kept."));
    });
    const auto start = [this, &background] {
      gaps_.showHidden();
      text_->setText(say("Making the runs, and gathering their traces and counters…"));
      run_->setEnabled(false);
      progress_->show();
      background.startErrand([this] { return next(); });
    };
    connect(run_, &QPushButton::clicked, this, start);
    // Evidence alone needs no question: the window gathers it anyway, while it is idle.
    if (gaps_.describe().empty()) {
      start();
    } else {
      offer(window.session().cards().isRecording(window.session().view().cardId)
                ? say("The report needs more runs. They can be taken from the recording.")
                : say("The report needs more runs. They can be made on your GPU now."));
    }
  }

 private:
  void addWidgets() {
    text_->setObjectName("reportGaps");
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    progress_->setTextVisible(false);
    auto* buttons = new QDialogButtonBox;
    const auto add = [&](const char* name, const QString& title,
                         QDialogButtonBox::ButtonRole role) {
      QPushButton* button = buttons->addButton(title, role);
      button->setObjectName(name);
      return button;
    };
    run_ = add("reportRun", say("Run and write"), QDialogButtonBox::ActionRole);
    add("reportNow", say("Write it as it is"), QDialogButtonBox::AcceptRole);
    add("reportCancel", say("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(text_);
    layout->addWidget(progress_);
    layout->addWidget(buttons);
  }

  void offer(const QString& why) {
    text_->setText((why + "\n\n" + gaps_.describe().join('\n')).trimmed());
    progress_->hide();
    run_->setEnabled(true);
    run_->setDefault(true);
    run_->setFocus();
    gaps_.forgetTries();
  }

  std::optional<Request> next() {
    const std::vector<Request> requests = gaps_.requests();
    if (requests.empty()) return std::nullopt;
    // A run brings a request for its trace with it.
    const auto left =
        std::ssize(requests) + std::ranges::count(requests, Task::Run, &Request::task);
    progress_->setMaximum(sent_ + static_cast<int>(left));
    progress_->setValue(sent_++);
    gaps_.noteSent(requests.front());
    return requests.front();
  }

  HomeworkGaps gaps_;
  QLabel* text_ = new QLabel;
  QProgressBar* progress_ = new QProgressBar;
  QPushButton* run_ = nullptr;
  int sent_ = 0;
};

}  // namespace

void askForReport(MainWindow& window) {
  const QString path =
      askWhereToSave(window, say("Name a new folder for the report pack"), "report", {});
  if (path.isEmpty() || !window.session().attempt([&] { ui::requireFreeFolder(path); })) return;
  const HomeworkGaps gaps(window.session());
  if (!gaps.canBeFilled() || (gaps.describe().empty() && gaps.requests().empty()))
    return window.saveReportPack(path);
  auto* dialog = new ReportDialog(window);
  QObject::connect(dialog, &QDialog::accepted, &window,
                   [&window, path] { window.saveReportPack(path); });
  dialog->open();
}

}  // namespace roofline::desktop
