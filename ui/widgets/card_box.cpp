#include "ui/widgets/card_box.h"

#include "ui/models/labels.h"
#include "ui/models/words.h"
#include "ui/widgets/parts.h"

namespace roofline::ui {
namespace {

constexpr const char* allCards = "*";

QString cardOrigin(const session::CardList& cards, const Device& device) {
  if (!cards.whyUnusable(device.id).empty()) return say("cannot be used");
  if (cards.isLive(device.id))
    return cards.host().isEmpty() ? say("live") : say("live on %1", cards.host().left(30));
  if (!device.owner.empty() || device.entered || cards.isRecording(device.id))
    return originTitle(device);
  return device.recorded ? say("an earlier recording") : say("saved");
}

void showChoice(QComboBox& box, const session::ViewState& view) {
  box.setCurrentIndex(box.findData(view.options.allCards ? allCards : qs(view.cardId)));
}

void listCards(QComboBox& box, session::Session& session) {
  box.clear();
  for (const Device& device : session.cards().all()) {
    QString title = qs(device.name).left(48) + " · " + cardOrigin(session.cards(), device);
    if (box.findText(title) >= 0) title += " · " + qs(device.id).left(4);
    const int index = session.cards().isLive(device.id) ? 0 : box.count();
    box.insertItem(index, title, qs(device.id));
    if (const Message why = session.cards().whyUnusable(device.id); !why.empty())
      box.setItemData(index, asTooltip(words(why)), Qt::ToolTipRole);
  }
  if (session.store().cards().size() > 1) box.addItem(say("Compare all cards"), allCards);
  showChoice(box, session.view());
}

}  // namespace

QComboBox* makeCardBox(const ViewContext& context) {
  session::Session& session = context.session();
  QComboBox* box = makeComboBox("card", 0);
  box->setAccessibleName("GPU");
  QObject::connect(box, &QComboBox::activated, box, [box, &session] {
    const QString id = box->currentData().toString();
    ViewOptions options = session.view().options;
    options.allCards = id == allCards;
    session.setOptions(options);
    if (!options.allCards) session.cards().choose(id.toStdString());
  });
  QObject::connect(&session.cards(), &session::CardList::changed, box,
                   [box, &session] { listCards(*box, session); });
  QObject::connect(&context, &ViewContext::changed, box,
                   [box, &session] { showChoice(*box, session.view()); });
  listCards(*box, session);
  return box;
}

}  // namespace roofline::ui
