#pragma once

#include <stdexcept>

#include "app/base/message.h"

namespace roofline {

// Input that cannot be used, with the cause. Nothing has been changed when it is thrown.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message)
      : std::runtime_error(message.text()), message_(std::move(message)) {}
  const Message& message() const { return message_; }

 private:
  Message message_;
};

// Input that makes the rest of its file or stream unusable: a newer format, or a passed limit.
class FormatError : public Error {
 public:
  using Error::Error;
};

}  // namespace roofline
