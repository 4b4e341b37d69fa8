#include "app/session/card_list.h"

#include <algorithm>

#include "app/session/session.h"
#include "app/session/text.h"

namespace roofline::session {

CardList::CardList(Session& session, RunQueue& queue, const LiveBackend& live,
                   const RecordedBackend& recorded)
    : session_(session), queue_(queue), live_(live), recorded_(recorded) {
  connect(&session, &Session::changed, this, [this] {
    if (const Card* card = session_.scene().card) session_.draft().setCard(card->device);
  });
  connect(&live, &LiveBackend::replaced, this, &CardList::changed);
  connect(&live, &LiveBackend::ready, this, &CardList::engineReady);
  connect(&live, &LiveBackend::lost, this, [this](const Message& why, bool first) {
    if (first && !chosen_) choose(recorded_.card().device.id);
    emit session_.notice({.message = why, .problem = true, .ofLink = !host().isEmpty()});
  });
}

std::vector<Device> CardList::all() const {
  std::vector<Device> devices;
  if (!session_.store().cards().contains(recorded_.card().device.id))
    devices.push_back(recorded_.card().device);
  for (const auto& entry : session_.store().cards()) devices.push_back(entry.second.device);
  return devices;
}

void CardList::keep(const std::string& id) {
  if (!isRecording(id)) return;
  session_.library().keep(recorded_.card().device);
  session_.library().keep(recorded_.card().measured.value());
}

void CardList::choose(const std::string& id) {
  keep(id);
  chosen_ = true;
  session_.showCard(id);
  emit changed();
  if (const Message why = whyUnusable(id); !why.empty()) return session_.showNoResult(why);
  if (session_.scene().results.empty() && (isLive(id) || isRecording(id))) {
    session_.editor().close();
    session_.runAll({defaultSettings("vector-add/scalar"), defaultSettings("matmul/cublas"),
                     defaultSettings("matmul/naive"), defaultSettings("matmul/tiled")});
  }
}

Message CardList::whyUnusable(const std::string& id) const {
  return isLive(id) ? session_.store().card(id).device.unusable : Message{};
}

void CardList::engineReady(const Message& whyNoneListed, bool first) {
  const std::string shown = session_.view().cardId;
  const std::vector<std::string>& cards = live_.cards();
  const auto usable =
      std::ranges::find_if(cards, [&](const std::string& id) { return whyUnusable(id).empty(); });
  const Message whyNoGpu = cards.empty() ? whyNoneListed : whyUnusable(cards.front());
  if (usable != cards.end()) {
    if (!host().isEmpty())
      emit session_.notice({.message = phrase("Connected to %1.", host()), .ofLink = true});
    if (host().isEmpty() && !first) emit session_.notice({});
    // A scheduler may grant another GPU after a dropped link, and its runs must not be filed under
    // the old one.
    if (!isLive(shown) && (first ? !chosen_ : queue_.activity().busy)) {
      choose(*usable);
    } else if (first && isLive(shown) && session_.scene().results.empty() && queue_.empty()) {
      choose(shown);
    }
  } else if (first && !chosen_) {
    const Device& recorded = recorded_.card().device;
    emit session_.notice(
        {phrase("%c This is a recording of a real %1; for live runs, use a machine with "
                "an NVIDIA GPU, or File › Connect.",
                recorded.name)
             .because(whyNoGpu)});
    choose(recorded.id);
  } else if (first && !host().isEmpty()) {
    emit session_.notice({.message = whyNoGpu, .problem = true, .ofLink = true});
  }
  emit changed();
  queue_.resume();
}

}  // namespace roofline::session
