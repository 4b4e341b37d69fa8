#include "app/analysis/cards.h"

#include "app/records/results_file.h"

namespace roofline {

const std::map<std::string, std::string_view>& embeddedCards();

const std::vector<Device>& referenceCards() {
  static const auto cards = [] {
    std::vector<Device> all;
    for (const auto& record :
         parseResults(embeddedCards().at("cards.jsonl"), "cards.jsonl").records) {
      if (const auto* device = std::get_if<Device>(&record)) all.push_back(*device);
    }
    return all;
  }();
  return cards;
}

}  // namespace roofline
