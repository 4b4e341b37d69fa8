#include "app/session/engine_process.h"

#include <QProcess>
#include <QTimer>

#include "app/catalog/sources.h"
#include "app/records/codec.h"
#include "app/session/ssh.h"
#include "app/session/text.h"

namespace roofline::session {

class EngineProcess::Worker : public QObject {
 public:
  Worker(EngineProcess& link, std::chrono::milliseconds patience)
      : link_(link), patience_(patience), silence_(new QTimer(this)) {
    silence_->setSingleShot(true);
    connect(silence_, &QTimer::timeout, this,
            [this] { fail(phrase("The engine stopped answering, and was ended.")); });
  }
  ~Worker() override { end(); }
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  void start(bool settingUp) {
    if (process_ != nullptr) return;
    state_ = {.settingUp = settingUp};
    process_ = new QProcess(this);
    if (remote()) process_->setProcessEnvironment(sshEnvironment());
    connect(process_, &QProcess::readyReadStandardOutput, this, &Worker::readRecords);
    connect(process_, &QProcess::readyReadStandardError, this, &Worker::readErrors);
    connect(process_, &QProcess::finished, this, &Worker::finished);
    connect(process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
      if (error != QProcess::FailedToStart) return;
      fail(phrase("%1 could not be started: %2", link_.command().program, process_->errorString()));
    });
    watch();
    const EngineCommand& command = link_.command();
    process_->start(command.program, settingUp ? command.setUpArguments : command.arguments);
    if (settingUp && process_ != nullptr) process_->write(sourceArchive());
  }

  // Closing the input stops the build on the server.
  void cancelSetUp() {
    if (process_ != nullptr && state_.settingUp)
      fail(phrase("The set-up on %1 was cancelled.", host()), true);
  }

  void send(const Request& request) {
    if (process_ == nullptr) return;
    process_->write(QByteArray::fromStdString(encode(request) + '\n'));
    if (state_.unanswered++ == 0) watch();
  }

 private:
  struct State {
    bool settingUp = false;  // Until the new engine answers.
    bool greeted = false;
    bool ready = false;
    int unanswered = 0;
    QString errors{};
    QString lastNews{};
  };

  const QString& host() const { return link_.command().host; }
  bool remote() const { return !host().isEmpty(); }

  // A login or a queue may take any time; a driver with many GPUs, half a minute.
  void watch() {
    constexpr int startUpFactor = 4;
    if (state_.ready ? state_.unanswered > 0 : (state_.greeted || !remote())) {
      silence_->start(patience_ * (state_.ready ? 1 : startUpFactor));
    } else {
      silence_->stop();
    }
  }

  void end() {
    QProcess* process = std::exchange(process_, nullptr);
    silence_->stop();
    if (process == nullptr) return;
    process->disconnect(this);
    // A healthy engine leaves when its input closes, which also reaches one behind ssh.
    process->closeWriteChannel();
    if (process->state() != QProcess::NotRunning && !process->waitForFinished(500)) {
      process->kill();
      process->waitForFinished(2000);
    }
    process->deleteLater();
  }

  void fail(const Message& why, bool setUpWouldHelp = false) {
    end();
    emit link_.lost(why, setUpWouldHelp);
  }

  void failForLackOfEngine(const Message& why) {
    if (!remote()) return fail(why);
    fail(sentences({why, howToGetEngine(link_.command())}),
         !link_.command().setUpArguments.isEmpty());
  }

  void tell(const QString& printed) {
    if (printed.trimmed().isEmpty()) return;
    state_.lastNews = printed.trimmed().section('\n', -1);
    emit link_.waiting(state_.settingUp ? setUpNews(host(), printed) : loginNews(host(), printed));
  }

  void readErrors() {
    const QString text = QString::fromUtf8(process_->readAllStandardError());
    state_.errors = (state_.errors + text).right(2000);
    if (remote() && !state_.greeted) tell(text);
  }

  void remoteFinished(int code) {
    if (state_.settingUp && code == setUpFailedCode)
      return fail(phrase("The set-up on %1 failed. %2", host(), state_.lastNews), true);
    const Message why = whyRemoteEnded(host(), code, state_.errors, state_.greeted);
    if (!state_.greeted && engineIsMissing(code, state_.errors)) return failForLackOfEngine(why);
    fail(why, state_.settingUp);
  }

  void finished(int code, QProcess::ExitStatus status) {
    readRecords();
    if (process_ == nullptr) return;
    state_.errors += QString::fromUtf8(process_->readAllStandardError());
    if (remote()) return remoteFinished(code);
    fail(status == QProcess::CrashExit ? phrase("The engine crashed.")
                                       : phrase("The engine ended with code %1. %2", code,
                                                state_.errors.right(300).simplified()));
  }

  void readRecords() {
    while (process_ != nullptr && process_->canReadLine()) readLine(process_->readLine());
    if (process_ != nullptr && process_->bytesAvailable() > static_cast<qint64>(maxLineBytes)) {
      fail(phrase("The engine sent something that is not a record: %c.")
               .because(phrase("a line is past the limit of 4 MiB")));
    }
  }

  void readLine(QByteArray line) {
    if (!state_.greeted) {
      // A login script may print anything first, and need not end its line.
      const auto start = line.indexOf(R"({"type":"hello")");
      if (start < 0 && remote()) return tell(QString::fromUtf8(line));
      line.remove(0, std::max<qsizetype>(0, start));
    }
    try {
      if (const auto record = decode(line.toStdString())) accept(*record);
    } catch (const FormatError& error) {
      failForLackOfEngine(
          phrase("The engine does not match this window: %c.").because(error.message()));
    } catch (const Error& error) {
      fail(phrase("The engine sent something that is not a record: %c.").because(error.message()));
    }
  }

  void accept(const Record& record) {
    if (const auto* hello = std::get_if<Hello>(&record)) {
      if (hello->catalog != catalogHash()) {
        throw FormatError(phrase(
            "its kernels are those of another version. Install the same version on both machines"));
      }
      state_.greeted = true;
      state_.settingUp = false;
    }
    state_.ready = state_.ready || std::holds_alternative<Ready>(record);
    if (std::holds_alternative<Done>(record))
      state_.unanswered = std::max(0, state_.unanswered - 1);
    watch();
    emit link_.received(record);
  }

  EngineProcess& link_;
  std::chrono::milliseconds patience_;
  QTimer* silence_;
  QProcess* process_ = nullptr;
  State state_;
};

EngineProcess::EngineProcess(EngineCommand command, std::chrono::milliseconds patience)
    : command_(std::move(command)), worker_(new Worker(*this, patience)) {
  worker_->moveToThread(&thread_);
  connect(&thread_, &QThread::finished, worker_, &QObject::deleteLater);
  thread_.start();
}

EngineProcess::~EngineProcess() {
  thread_.quit();
  thread_.wait();
}

void EngineProcess::start() {
  QMetaObject::invokeMethod(worker_, [worker = worker_] { worker->start(false); });
}

void EngineProcess::setUp() {
  QMetaObject::invokeMethod(worker_, [worker = worker_] { worker->start(true); });
}

void EngineProcess::cancelSetUp() {
  QMetaObject::invokeMethod(worker_, [worker = worker_] { worker->cancelSetUp(); });
}

void EngineProcess::send(const Request& request) {
  QMetaObject::invokeMethod(worker_, [worker = worker_, request] { worker->send(request); });
}

}  // namespace roofline::session
