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
  // A notice, such as "touch your key", is closed by ssh. A confirmation needs only its buttons.
  const QString kind = qEnvironmentVariable("SSH_ASKPASS_PROMPT");
  auto* answer = new QLineEdit;
  answer->setEchoMode(prompt.contains("(yes/no") ? QLineEdit::Normal : QLineEdit::Password);
  auto* buttons = new QDialogButtonBox(
      kind == "none" ? QDialogButtonBox::Close : QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  dialog.setLayout(ui::makeColumn({ui::makeLabel("plain", prompt), answer, buttons}, 14));
  answer->setHidden(kind == "none" || kind == "confirm");
  if (dialog.exec() != QDialog::Accepted) return 1;
  fmt::print("{}\n", answer->text());
  return 0;
}

}  // namespace roofline::desktop
