#pragma once

#include <QDeadlineTimer>
#include <QMainWindow>

#include "app/desktop/lab_view.h"
#include "ui/models/words.h"

namespace roofline::desktop {

// Holds the session and its view, and what belongs to the window as a whole.
class MainWindow : public QMainWindow {
 public:
  explicit MainWindow(const session::Session::Options& options);
  ~MainWindow() override;

  session::Session& session() { return session_; }
  const ui::Theme& theme() const { return context_.theme(); }
  LabView& view() { return *view_; }
  void remember(const QString& key, const QVariant& value);
  void notify(const ui::Notice& notice);

  void saveReportPack(const QString& folder);
  void setLanguage(ui::Language language);
  void setDark(bool dark);
  bool presenting() const { return presenting_; }
  void setPresenting(bool presenting);

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void buildView();
  void applyTheme();
  void rememberGeometry();

  QString dataFolder_;
  session::Session session_;
  ui::ViewContext context_{session_};
  LabView* view_ = nullptr;
  bool presenting_ = false;
  QDeadlineTimer closeAnyway_;  // Runs after a warning that something is not saved.
};

// The header's menus and the keys.
void installActions(MainWindow& window);

}  // namespace roofline::desktop
