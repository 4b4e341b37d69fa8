#include "app/desktop/askpass.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>

#include "ui/models/words.h"
#include "ui/widgets/parts.h"

namespace roofline::desktop {

int askForSsh(const QString& prompt) {
  QDialog dialog;
  dialog.setWindowTitle("Roofline Lab: ssh");
  auto* answer = new QLineEdit;
  const bool confirms = prompt.contains("(yes/no");
  answer->setEchoMode(confirms ? QLineEdit::Normal : QLineEdit::Password);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  dialog.setLayout(ui::makeColumn({ui::makeLabel("plain", prompt), answer, buttons}, 14));
  if (dialog.exec() != QDialog::Accepted) return 1;
  fmt::print("{}\n", answer->text());
  return 0;
}

}  // namespace roofline::desktop
