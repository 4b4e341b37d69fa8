#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>

#include "app/desktop/dialogs.h"
#include "app/session/ssh.h"
#include "ui/models/words.h"

namespace roofline::desktop {

using ui::say;

// The launch command comes only from this dialog and the user's own preferences.
void askToConnect(MainWindow& window) {
  QDialog dialog(&window);
  dialog.setWindowTitle(say("Connect to a GPU over ssh"));
  auto* host = new QLineEdit(window.session().preferences().value("host").toString());
  auto* launch = new QLineEdit(
      window.session().preferences().value("launch", session::defaultLaunchCommand).toString());
  host->setObjectName("host");
  host->setPlaceholderText("ssh -p 2222 user@host");
  launch->setObjectName("launch");
  QLabel* problem = ui::makeLabel("problem");
  auto* buttons = new QDialogButtonBox;
  buttons->addButton(say("Connect"), QDialogButtonBox::AcceptRole);
  buttons->addButton(say("Close"), QDialogButtonBox::RejectRole);
  dialog.setLayout(ui::makeColumn(
      {ui::makeLabel("caption", say("Host, or the ssh command that you log in with")), host,
       ui::makeLabel("caption", say("Launch command")), launch,
       ui::makeLabel("note", say("Your own ssh, config and keys are used. On a cluster, try: srun "
                                 "--gres=gpu:1 roofline-engine serve")),
       problem, buttons},
      14));
  dialog.setMinimumWidth(window.theme().fontPixels * 36);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
    try {
      window.session().useEngine(session::remoteCommand(host->text(), launch->text()));
      window.remember("host", host->text());
      window.remember("launch", launch->text());
      dialog.accept();
    } catch (const Error& error) {
      problem->setText(ui::words(error.message()));
    }
  });
  dialog.exec();
}

}  // namespace roofline::desktop
