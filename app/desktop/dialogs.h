#pragma once

#include <QString>
#include <QStringList>

#include "app/desktop/main_window.h"

namespace roofline::desktop {

// The dialog adds the chosen type's extension before it asks about overwriting. Empty if cancelled.
QString askWhereToSave(MainWindow& window, const QString& title, const QString& name,
                       const QStringList& extensions);

void askToConnect(MainWindow& window);

// Asks for a card and a measurement, and plots it.
void askForEntry(MainWindow& window);

// Lists the window's keys, until any key or click.
void showKeys(MainWindow& window);

// Asks where the report goes, and writes it.
void askForReport(MainWindow& window);

}  // namespace roofline::desktop
