#include "ui/pages/source_page.h"

#include <QFileInfo>
#include <QListWidget>
#include <QMenu>
#include <QRegularExpression>

#include "kernels/catalog.h"
#include "kernels/provenance.h"
#include "ui/words.h"

namespace roofline::ui {

SourcePage::SourcePage(Workspace& workspace) : Page(workspace), messages_(new QListWidget) {
  editor_->setObjectName("editor");
  viewer_->setObjectName("viewer");
  viewer_->setReadOnly(true);
  note_->setObjectName("sourceNote");
  messages_->setObjectName("compilerMessages");
  messages_->setWordWrap(true);
  messages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  const auto button = [this](const char* name, const QString& title, void (SourcePage::*signal)()) {
    return makeButton(name, title, this, [this, signal] { emit(this->*signal)(); });
  };
  QPushButton* run = button("runEdit", say("Run (Ctrl+Enter)"), &SourcePage::runRequested);
  run->setProperty("role", "primary");
  QPushButton* replace = makeButton("replaceText", say("Start from"), this, {});
  replace->setMenu(new QMenu(replace));
  replace->menu()
      ->addAction(say("The original"), this, &SourcePage::resetRequested)
      ->setObjectName("reset");
  replace->menu()
      ->addAction(say("The starter file"), this, &SourcePage::starterRequested)
      ->setObjectName("starter");
  buttons_ = {{Mode::Step,
               {button("editCopy", say("Edit a copy"), &SourcePage::editRequested),
                button("followFile", say("Open a .cu file…"), &SourcePage::fileRequested)}},
              {Mode::Foreign,
               {button("adopt", say("Edit and run this source"), &SourcePage::adoptRequested)}},
              {Mode::Editing,
               {run, replace, button("closeEdit", say("Close"), &SourcePage::closeRequested)}}};
  QBoxLayout* bar = makeRow({files_, nullptr}, 0, 4);
  for (const auto& entry : buttons_) {
    for (QWidget* widget : entry.second) bar->addWidget(widget);
  }
  setLayout(makeColumn({wrap(bar), note_, editor_, viewer_, messages_}, 6, 4));

  connect(files_, &QComboBox::activated, this, [this] {
    showFile();
    if (showsCompilerOutput()) emit buildRequested();
  });
  connect(editor_->document(), &QTextDocument::contentsChange, this,
          [this](int, int removed, int added) {
            if (editing() && file_.isEmpty() && removed + added > 0) emit edited();
          });
  connect(messages_, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) {
    if (const int line = item->data(Qt::UserRole).toInt(); line > 0) editor_->goToLine(line);
  });
}

void SourcePage::enter(Mode mode, const std::string& kernel) {
  mode_ = mode;
  kernel_ = kernel;
  build_ = {};
  for (const auto& [owner, widgets] : buttons_) {
    for (QWidget* widget : widgets) widget->setVisible(owner == mode);
  }
  for (QWidget* widget : buttons_.at(Mode::Step))
    widget->setEnabled(stepNamed(kernel).runner == Runner::Nvrtc);
  editor_->setReadOnly(mode != Mode::Editing || !file_.isEmpty());
  buttons_.at(Mode::Editing).at(1)->setEnabled(file_.isEmpty());
  listFiles();
  refresh();
  emit sourceShown();
}

void SourcePage::showStep(const std::string& kernel) {
  if (mode_ == Mode::Step && kernel == kernel_) return;
  mode_ = Mode::Step;
  file_.clear();
  editor_->setPlainText(qs(sourceOf(kernel).text));
  enter(Mode::Step, kernel);
}

void SourcePage::showForeign(const std::string& kernel, const QString& text) {
  if (mode_ == Mode::Foreign && kernel == kernel_ && text == foreignText_) return;
  foreignText_ = text;
  mode_ = Mode::Foreign;
  file_.clear();
  editor_->setPlainText(text);
  enter(Mode::Foreign, kernel);
}

void SourcePage::showEditor(const std::string& kernel, const QString& text, const QString& file) {
  file_ = file;
  if (editing() && kernel == kernel_) {
    if (text != this->text()) editor_->replaceText(text);
  } else {
    mode_ = Mode::Step;
    editor_->setPlainText(text);
  }
  enter(Mode::Editing, kernel);
  editor_->setFocus();
}

// Entries for the compiler's output have no data, since it arrives later.
void SourcePage::listFiles() {
  files_->clear();
  const QString edited = file_.isEmpty() ? "edited.cu" : QFileInfo(file_).fileName().left(30);
  files_->addItem(mode_ == Mode::Step ? qs(sourceOf(kernel_).path) : edited, QString(""));
  for (const auto& [name, header] : headersOf({{}, text().toStdString()}))
    files_->addItem(qs(name).section('/', -1), qs(header));
  if (stepNamed(kernel_).runner == Runner::Nvrtc && mode_ != Mode::Foreign)
    files_->addItems({"PTX", "SASS"});
  showFile();
}

void SourcePage::showFile() {
  editor_->setVisible(files_->currentIndex() == 0);
  viewer_->setVisible(files_->currentIndex() != 0);
  if (files_->currentIndex() == 0) return;
  QString shown = files_->currentData().toString();
  if (files_->currentData().isNull())
    shown = qs(files_->currentText() == "PTX" ? build_.ptx : build_.sass);
  if (shown.isEmpty()) {
    shown = build_.ptx.empty()
                ? say("// This appears once the engine has compiled the kernel.")
                : say("// SASS needs nvdisasm, which the engine's CUDA Toolkit does not have.");
  }
  viewer_->setPlainText(shown);
}

void SourcePage::showLine(int line) {
  files_->setCurrentIndex(0);
  showFile();
  editor_->markLines({{line, workspace().theme().accent}});
  editor_->goToLine(line);
}

void SourcePage::setBuild(const Build& build) {
  build_ = build;
  showFile();
  listMessages();
}

void SourcePage::listMessages() {
  static const QRegularExpression diagnostic(
      R"(^edited\.cu\((\d+)\): ((?:catastrophic )?error|warning).*$|^.*\berror\b.*:.*$|(Used \d+ registers.*|\d+ bytes stack frame.*)$)",
      QRegularExpression::MultilineOption);
  const Theme& theme = workspace().theme();
  const Result* result = workspace().scene().selected;
  std::map<int, QColor> lines;
  messages_->clear();
  const auto addMessage = [&](const QString& text, const QColor& colour, int line) {
    auto* item = new QListWidgetItem(text, messages_);
    item->setForeground(colour);
    item->setData(Qt::UserRole, line);
  };
  if (result != nullptr && result->hazards && mode_ != Mode::Step &&
      result->source == text().toStdString()) {
    for (const Hazard& hazard : result->hazards->found) {
      addMessage(words(hazard.message), theme.bad, hazard.lines.empty() ? 0 : hazard.lines.front());
      for (const int line : hazard.lines) lines[line] = theme.bad;
    }
  }
  // Our own words on a failure, such as a signature that does not fit, come before the compiler's.
  if (build_.ptx.empty() && !build_.log.empty())
    addMessage(qs(build_.log).section('\n', 0, 0), theme.bad, 0);
  for (auto matches = diagnostic.globalMatch(qs(build_.log)); matches.hasNext();) {
    const auto match = matches.next();
    const QColor colour = match.hasCaptured(3)
                              ? theme.muted
                              : (match.captured(2) == "warning" ? theme.warning : theme.bad);
    addMessage(match.captured(), colour, match.captured(1).toInt());
    if (match.hasCaptured(1)) lines.emplace(match.captured(1).toInt(), colour);
  }
  if (result != nullptr && !result->printed.empty())
    messages_->addItem(say("printf: %1", "\n" + result->printed).trimmed());
  messages_->setVisible(messages_->count() > 0);
  messages_->setMaximumHeight(theme.fontPixels * (lines.empty() && messages_->count() < 3 ? 4 : 7));
  if (mode_ != Mode::Step) editor_->markLines(lines);
}

void SourcePage::refresh() {
  for (CodeEditor* code : {editor_, viewer_}) code->setTheme(workspace().theme());
  const Result* result = workspace().scene().selected;
  QString note;
  if (mode_ == Mode::Foreign)
    note = say("This source came with the result. Read it first: it runs only if you say so.");
  if (!file_.isEmpty()) note = say("Following %1, which runs again whenever it is saved.", file_);
  if (mode_ == Mode::Step && result != nullptr && result->settings.kernel == kernel_ &&
      !result->sourceHash.empty() && !sourceBehind(*result)) {
    note = say("The selected result came from another version of this source.");
  }
  showText(note_, note);
  listMessages();
}

}  // namespace roofline::ui
