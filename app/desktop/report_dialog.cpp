#include "app/desktop/dialogs.h"
#include "ui/models/words.h"

namespace roofline::desktop {

void askForReport(MainWindow& window) {
  const QString path =
      askWhereToSave(window, ui::say("Name a new folder for the report pack"), "report", {});
  if (!path.isEmpty()) window.saveReportPack(path);
}

}  // namespace roofline::desktop
