#include "app/desktop/recording.h"

#include <QResource>

#include "app/core/results_file.h"

namespace roofline::desktop {

Recording::Recording() {
  const QByteArray bytes = QResource(":/recordings/h100.jsonl").uncompressedData();
  // The greeting, then the device.
  const QByteArray head = bytes.left(bytes.indexOf('\n', bytes.indexOf('\n') + 1));
  device_ = std::get<Device>(parseResults(head.toStdString(), "h100.jsonl").records.at(1));
  store_ = std::async(std::launch::async, [bytes] {
    ResultStore store;
    for (const auto& record :
         parseResults({bytes.data(), static_cast<std::size_t>(bytes.size())}, "h100.jsonl").records)
      store.add(record);
    return store;
  });
}

void Recording::describe(ui::Workspace& workspace) const {
  workspace.keep(device_);
  if (workspace.store().card(device_.id).measured) return;  // Without waiting for the recording.
  if (const auto& roofs = store_.get().card(device_.id).measured) workspace.keep(*roofs);
}

std::string Recording::play(const Settings& settings, ui::Workspace& workspace) const {
  const ResultStore& store = store_.get();
  const Result* result = store.latest(device_.id, settings);
  if (result == nullptr) return {};
  const auto keep = [&](const auto* record) {
    if (record != nullptr) workspace.keep(*record);
  };
  describe(workspace);
  workspace.keep(*result);
  keep(store.trace(result->id));
  keep(store.counters(result->id));
  keep(store.transfers(*result));
  if (workspace.store().currentFor(*result) == nullptr)
    workspace.keep(Removal{{result->id}, false});
  return result->id;
}

}  // namespace roofline::desktop
