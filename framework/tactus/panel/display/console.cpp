#include <tactus/panel/display/console.h>

#include <QFile>

#include <csignal>
#include <fcntl.h>
#include <linux/kd.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace tactus::panel {
namespace {

constexpr std::array kFatalSignals{SIGHUP,  SIGINT, SIGQUIT, SIGTERM, SIGABRT,
                                   SIGSEGV, SIGBUS, SIGILL,  SIGFPE};

/// The console state that has to be restored, where -1 means that nothing was changed. It is global
/// because a signal handler needs it.
struct TakenConsole {
    int textTerminal = -1;
    int keyboardMode = -1;
} takenConsole;

void giveConsoleBack()
{
    if (takenConsole.keyboardMode >= 0)
        ioctl(STDIN_FILENO, KDSKBMODE, takenConsole.keyboardMode);
    if (takenConsole.textTerminal >= 0) {
        ioctl(takenConsole.textTerminal, KDSETMODE, KD_TEXT);
        close(takenConsole.textTerminal);
    }
    takenConsole = {};
}

void onFatalSignal(int number)
{
    giveConsoleBack();
    (void)std::signal(number, SIG_DFL);
    (void)std::raise(number);
}

/// Replaces the handler `from` with `to` for each fatal signal. A signal that the program handles
/// in some other way is left alone.
void replaceHandlers(void (*from)(int), void (*to)(int))
{
    for (const int number : kFatalSignals) {
        struct sigaction action { };
        if (sigaction(number, nullptr, &action) == 0 && action.sa_handler == from)
            (void)std::signal(number, to);
    }
}

/// Switches the first terminal that allows it to graphics mode, and returns its descriptor. It
/// returns -1 if none does.
int stopText(const QStringList &terminals)
{
    for (const QString &path : terminals) {
        const int terminal =
            open(QFile::encodeName(path).constData(), O_RDWR | O_CLOEXEC | O_NOCTTY);
        if (terminal < 0)
            continue;
        if (ioctl(terminal, KDSETMODE, KD_GRAPHICS) == 0)
            return terminal;
        close(terminal);
    }
    return -1;
}

} // namespace

Console::Console(const QString &terminal, bool stopsText, bool mutesKeys)
{
    if (stopsText) {
        takenConsole.textTerminal =
            stopText(terminal.isEmpty() ? QStringList{"/dev/tty0", "/dev/tty", "/dev/console"}
                                        : QStringList{terminal});
    }
    if (int mode = 0; mutesKeys && ioctl(STDIN_FILENO, KDGKBMODE, &mode) == 0
        && ioctl(STDIN_FILENO, KDSKBMODE, K_OFF) == 0) {
        // If the keyboard is off already, an earlier run was killed before it could restore it. We
        // restore the normal mode in that case.
        takenConsole.keyboardMode = mode == K_OFF ? K_UNICODE : mode;
    }
    replaceHandlers(SIG_DFL, onFatalSignal);
}

Console::~Console()
{
    replaceHandlers(onFatalSignal, SIG_DFL);
    giveConsoleBack();
}

} // namespace tactus::panel
