#pragma once

#include <QObject>

#include "app/records/record.h"

namespace roofline::session {

// Where results come from. It answers each request with its records and then a Done, at once or
// later.
class Backend : public QObject {
  Q_OBJECT
 public:
  virtual bool serves(const std::string& cardId) const = 0;
  // False while it cannot take a request; it then starts, if it is not starting already.
  virtual bool prepare() = 0;
  virtual void send(const Request& request) = 0;

 signals:
  void received(const roofline::Record& record);
};

}  // namespace roofline::session
