#include "ui/panels/source_panel.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QListWidget>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTimer>

#include "app/analysis/line_costs.h"
#include "app/analysis/verdict.h"
#include "app/catalog/catalog.h"
#include "app/catalog/identity.h"
#include "app/catalog/source_outline.h"
#include "ui/models/source_messages.h"
#include "ui/models/verdict_text.h"
#include "ui/models/words.h"

namespace roofline::ui {

SourcePanel::SourcePanel(ViewContext& context) : Panel(context), messages_(new QListWidget) {
  editor_->setObjectName("editor");
  viewer_->setObjectName("viewer");
  viewer_->setReadOnly(true);
  note_->setObjectName("sourceNote");
  messages_->setObjectName("compilerMessages");
  messages_->setWordWrap(true);
  messages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  costs_->setObjectName("lineCosts");
  viewer_->setLineWrapMode(QPlainTextEdit::NoWrap);
  setLayout(makeColumn(
      {buttonRow_ = buildButtons(), note_, costs_, wrap(makeRow({editor_, viewer_})), messages_}, 6,
      4));

  connect(editor_, &CodeEditor::cursorPositionChanged, this, &SourcePanel::linkToSass);
  connect(editor_, &CodeEditor::marginClicked, this, [this] {
    if (showsSass() || files_->findText("SASS") < 0) return;
    files_->setCurrentText("SASS");
    showFile();
    editor_->centerCursor();
  });
  connect(viewer_, &CodeEditor::cursorPositionChanged, this, [this] {
    const auto& lines = session().editor().build().sassLines;
    const int row = viewer_->currentLine() - 1;
    if (!drawing_ && showsSass() && row < std::ssize(lines) && lines[row] > 0)
      editor_->goToLine(lines[row]);
  });

  connect(files_, &QComboBox::activated, this, &SourcePanel::showFile);
  connect(editor_->document(), &QTextDocument::contentsChange, this,
          [this](int, int removed, int added) {
            if (drawing_ || !shown_ || editor_->isReadOnly() || removed + added == 0) return;
            session().editor().type(shown_->text = editor_->toPlainText());
            showCosts();
          });
  connect(messages_, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) {
    if (const int line = item->data(Qt::UserRole).toInt(); line > 0) editor_->goToLine(line);
  });
  const session::Editor* editor = &session().editor();
  connect(editor, &session::Editor::changed, this, &SourcePanel::refresh);
  connect(editor, &session::Editor::lineRequested, this, &SourcePanel::showLine);
  connect(editor, &session::Editor::buildChanged, this, [this] {
    if (!isVisible()) return;
    showFile();
    listMessages();
  });
  for (const auto signal :
       {&session::Session::activityChanged, &session::Session::selectionChanged}) {
    connect(&session(), signal, this, [this] {
      if (isVisible()) showSource();
    });
  }
  showSource();
}

QWidget* SourcePanel::buildButtons() {
  session::Editor& editor = session().editor();
  QPushButton* run =
      makeButton("runEdit", say("Run (Ctrl+Enter)"), this, [this] { session().run(); });
  run->setProperty("role", "primary");
  QPushButton* replace = makeButton("replaceText", say("Start from"), this, {});
  replace->setMenu(new QMenu(replace));
  replace->menu()
      ->addAction(say("The original"), &editor, &session::Editor::startFromOriginal)
      ->setObjectName("reset");
  replace->menu()
      ->addAction(say("The starter file"), &editor, &session::Editor::startFromStarter)
      ->setObjectName("starter");
  const auto follow = [&] {
    const QString path =
        QFileDialog::getOpenFileName(this, say("Open a .cu file…"), {}, "CUDA (*.cu)");
    if (!path.isEmpty()) editor.followFile(path);
  };
  const auto close = [&] {
    editor.close();
    session().run();
  };
  buttons_ = {
      {Mode::Step,
       {makeButton("editCopy", say("Edit a copy"), this, [&] { editor.edit(); }),
        makeButton("followFile", say("Open a .cu file…"), this, follow)}},
      {Mode::Foreign,
       {makeButton("adopt", say("Edit and run this source"), this, [&] { editor.adoptAndRun(); })}},
      {Mode::Captured,
       {makeButton("revert", say("Undo all changes"), this, [&] { editor.revert(); }),
        makeButton("saveToFile", say("Save to the file"), this, [&] { editor.saveToFile(); })}},
      {Mode::Editing, {run, replace, makeButton("closeEdit", say("Close"), this, close)}}};
  QBoxLayout* bar = makeRow({files_, nullptr}, 0, 4);
  for (const auto& entry : buttons_) {
    for (QWidget* widget : entry.second) bar->addWidget(widget);
  }
  return wrap(bar);
}

void SourcePanel::showSource() {
  const session::SourceView view = session().editor().view();
  const auto before = std::exchange(shown_, view);
  if (before == view) return;
  const QScopedValueRollback drawing(drawing_, true);
  const bool editing = view.mode == Mode::Editing || view.mode == Mode::Captured;
  const bool sameFile = before && (view.path.empty() ? editing && before->mode == view.mode &&
                                                           before->kernel == view.kernel
                                                     : before->path == view.path);
  if (sameFile) {
    if (before->text != view.text) editor_->replaceText(view.text);
  } else {
    editor_->setPlainText(view.text);
    lessonHeight_ = 0;
  }
  const Step* step = findStep(view.kernel);
  const bool editable =
      view.mode == Mode::Captured || (step != nullptr && step->runner == Runner::Nvrtc);
  for (const auto& [mode, widgets] : buttons_) {
    for (QWidget* widget : widgets) {
      widget->setVisible(mode == view.mode);
      widget->setEnabled(editable);
    }
  }
  buttons_.at(Mode::Editing).at(1)->setEnabled(view.file.isEmpty());
  editor_->setReadOnly(!editing || !view.file.isEmpty());

  // Entries for the compiler's output have no data, since it arrives later.
  files_->clear();
  const QString file = view.path.empty() ? view.file : qs(view.path);
  const QString edited = file.isEmpty() ? "edited.cu" : QFileInfo(file).fileName().left(30);
  files_->addItem(view.mode == Mode::Step ? qs(pathOf(view.kernel)) : edited, QString(""));
  for (const auto& [name, header] : headersOf({{}, view.text.toStdString()}))
    files_->addItem(qs(name).section('/', -1), qs(header));
  if (editable && (editing || view.mode == Mode::Step)) files_->addItems({"PTX", "SASS"});
  files_->setVisible(view.mode != Mode::None);
  showFile();
  if (!view.path.empty() && (!sameFile || before->kernel != view.kernel))
    editor_->goToLine(lineOfKernel(view.text.toStdString(), view.kernel));
  if (view.mode == Mode::Editing) editor_->setFocus();
}

void SourcePanel::showFile() {
  session().editor().setListing(files_->currentIndex() > 0 && files_->currentData().isNull());
  const Build& build = session().editor().build();
  editor_->setVisible(files_->currentIndex() == 0 || showsSass());
  editor_->setLineWrapMode(showsSass() ? QPlainTextEdit::NoWrap : QPlainTextEdit::WidgetWidth);
  viewer_->setVisible(files_->currentIndex() != 0);
  if (files_->currentIndex() <= 0) return;
  QString shown = files_->currentData().toString();
  if (files_->currentData().isNull())
    shown = qs(files_->currentText() == "PTX" ? build.ptx : build.sass);
  if (shown.isEmpty()) {
    shown = build.ptx.empty()
                ? say("// This appears once the engine has compiled the kernel.")
                : say("// SASS needs nvdisasm, which the engine's CUDA Toolkit does not have.");
  }
  {
    const QScopedValueRollback drawing(drawing_, true);
    viewer_->setPlainText(shown);
  }
  linkToSass();
}

bool SourcePanel::showsSass() const {
  return files_->currentText() == "SASS" && files_->currentData().isNull();
}

void SourcePanel::linkToSass() {
  std::map<int, QColor> rows;
  const auto& lines = session().editor().build().sassLines;
  for (int row = 0; showsSass() && row < std::ssize(lines); ++row) {
    if (lines[row] == editor_->currentLine()) rows[row + 1] = context().theme().accent;
  }
  viewer_->markLines(rows);
  if (!showsSass()) return;
  const QScopedValueRollback drawing(drawing_, true);
  editor_->markLines({{editor_->currentLine(), context().theme().accent}});
  if (!rows.empty() && !rows.contains(viewer_->currentLine()))
    viewer_->goToLine(rows.begin()->first);
}

void SourcePanel::showCosts() {
  const Scene& scene = context().scene();
  const Result* result = scene.measured();
  LineCosts costs;
  QStringList notes;
  // Once the text is changed, its lines are no longer the result's.
  if (result != nullptr && sourceBehind(*result) == shown_.value().text.toStdString()) {
    const Evidence evidence = evidenceOf(*scene.store, *result);
    costs = lineCostsOf(evidence, judge(evidence).limit);
    if (!costs.shares.empty())
      notes << say("The margin shows each line's share of the %1. Click it for the line's SASS.",
                   words(costs.name));
    notes << instructionChanges(scene);
  }
  editor_->showShares(costs.shares);
  showText(costs_, notes.join(' ').trimmed());
}

void SourcePanel::showLine(int line) {
  if (!showsSass()) files_->setCurrentIndex(0);
  showFile();
  editor_->markLines({{line, context().theme().accent}});
  editor_->goToLine(line);
}

void SourcePanel::listMessages() {
  const Theme& theme = context().theme();
  const session::SourceView view = session().editor().view();
  const std::array colours{theme.text, theme.muted, theme.warning, theme.bad};
  std::map<int, QColor>& lines = messageLines_;
  lines.clear();
  messages_->clear();
  for (const SourceMessage& message :
       sourceMessages(context().scene(), view, session().editor().build())) {
    const QColor colour = colours.at(static_cast<std::size_t>(message.severity));
    auto* item = new QListWidgetItem(message.text, messages_);
    item->setForeground(colour);
    item->setData(Qt::UserRole, message.lines.empty() ? 0 : message.lines.front());
    for (const int line : message.lines) lines.emplace(line, colour);
  }
  messages_->setVisible(messages_->count() > 0);
  messages_->setMaximumHeight(theme.fontPixels * (lines.empty() && messages_->count() < 3 ? 4 : 7));
  if (view.mode != Mode::Step && (!lines.empty() || !showsSass())) editor_->markLines(lines);
}

void SourcePanel::refresh() {
  for (CodeEditor* code : {editor_, viewer_}) code->setTheme(context().theme());
  const Result* result = context().scene().selected;
  showSource();
  const session::SourceView& view = shown_.value();
  QString note;
  if (view.mode == Mode::None) note = say("This version does not have the source of this result.");
  if (view.mode == Mode::None && context().scene().program != nullptr)
    note = result != nullptr ? say("This kernel is not defined in the program's own files.")
                             : say("Select one of the program's kernels.");
  if (view.mode == Mode::Captured)
    note =
        say("Ctrl+Enter replays only the selected launch, with your edit and the shape on the "
            "left. Host code runs again when the file is saved.");
  if (view.mode == Mode::Shown && result != nullptr)
    note = say("This kernel cannot be replayed here, so its source is only shown.");
  if (view.mode == Mode::Foreign)
    note = say("This source came with the result. Read it first: it runs only if you say so.");
  if (!view.file.isEmpty())
    note = say("Following %1, which runs again whenever it is saved.", view.file);
  if (view.mode == Mode::Step && result != nullptr && result->settings.kernel == view.kernel &&
      !result->sourceHash.empty() && !sourceBehind(*result)) {
    note = say("The selected result came from another version of this source.");
  }
  const bool ofLesson = session().lesson().step() != nullptr && view.mode != Mode::Editing;
  // A slide is the code alone.
  const bool bare = ofLesson && context().theme().projected;
  buttonRow_->setVisible(!bare);
  showText(note_, ofLesson ? QString() : note);
  editor_->setCommentsHidden(ofLesson && session().concealed());
  showCosts();
  listMessages();
  if (bare) {
    editor_->showShares({});
    costs_->hide();
    messages_->hide();
  }
  // Once the page has its size.
  QTimer::singleShot(0, this, &SourcePanel::showLessonLines);
}

void SourcePanel::showLessonLines() {
  const LessonStep* step = session().lesson().step();
  const bool wanted =
      step != nullptr && !step->lines.empty() && shown_.value().mode != Mode::Editing;
  const QStringList text = wanted ? shown_.value().text.split('\n') : QStringList();
  std::map<int, QColor> lines;
  for (int i = 0; step != nullptr && i < text.size(); ++i) {
    if (text[i].contains(qs(step->lines))) lines[i + 1] = context().theme().accent;
  }
  const bool had = !lessonLines_.empty();
  const bool same =
      std::exchange(lessonLines_, lines) == lines && lessonHeight_ == editor_->height();
  lessonHeight_ = editor_->height();
  if (lines.empty() && !had) return;
  std::map<int, QColor> all =
      shown_.value().mode == Mode::Step ? std::map<int, QColor>() : messageLines_;
  all.insert(lines.begin(), lines.end());
  editor_->markLines(all);
  // Only on a change, since the user may have scrolled since.
  if (same || lines.empty()) return;
  editor_->goToLine((all.begin()->first + all.rbegin()->first + 1) / 2);
  for (const int line : {all.begin()->first, lines.rbegin()->first, lines.begin()->first})
    editor_->bringIntoSight(line);
}

}  // namespace roofline::ui
