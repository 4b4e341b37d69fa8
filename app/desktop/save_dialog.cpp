#include <QFileDialog>

#include "app/desktop/dialogs.h"

namespace roofline::desktop {

QString askWhereToSave(MainWindow& window, const QString& title, const QString& name,
                       const QStringList& extensions) {
  QFileDialog dialog(&window, title);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  QStringList filters;
  for (const auto& extension : extensions)
    filters << QString("%1 (*.%2)").arg(extension.toUpper(), extension);
  dialog.setNameFilters(filters);
  dialog.setDefaultSuffix(extensions.value(0));
  dialog.selectFile(name);
  QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& filter) {
    dialog.setDefaultSuffix(extensions.value(filters.indexOf(filter)));
  });
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

}  // namespace roofline::desktop
