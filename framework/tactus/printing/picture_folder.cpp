#include <tactus/printing/picture_folder.h>

#include <tactus/panel/draft_file.h>
#include <tactus/printing/printer_session.h>

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QThreadPool>

#include <filesystem>
#include <future>
#include <map>

namespace tactus::detail {
namespace {

/// QDir's own sorting by time asks for the time zone at each comparison.
void removeOldPictures(const QDir &folder, int keep)
{
    const QStringList pattern{"[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]-*.png"};
    std::multimap<std::filesystem::file_time_type, QString> byAge;
    for (const QFileInfo &file : folder.entryInfoList(pattern, QDir::Files, QDir::Unsorted)) {
        std::error_code error;
        byAge.emplace(std::filesystem::last_write_time(file.filesystemFilePath(), error),
                      file.filePath());
    }
    for (; std::ssize(byAge) > keep; byAge.erase(byAge.begin()))
        QFile::remove(byAge.begin()->second);
}

/// Returns the error, or an empty string.
QString writePicture(const QImage &picture, const QString &path, int keep)
{
    QBuffer png;
    picture.save(&png, "PNG");
    if (QString error; !writeFile(path, png.data(), FileAccess::Private, &error))
        return error;
    removeOldPictures(QFileInfo(path).dir(), keep);
    return {};
}

} // namespace

/// Destroying it waits for the writing, so that no file appears after the Printer is gone.
class PictureWriter {
public:
    PictureWriter(const QImage &picture, const QString &path, int keep, Alarm &alarm)
    {
        const auto done = std::make_shared<std::promise<void>>();
        m_done = done->get_future();
        // The test kit waits for Qt's global pool, and could not wait for a Worker's.
        QThreadPool::globalInstance()->start([this, &alarm, done, picture, path, keep] {
            QMetaObject::invokeMethod(&m_mailbox,
                                      [this, &alarm, error = writePicture(picture, path, keep)] {
                                          m_error = error;
                                          alarm.ring();
                                      });
            done->set_value();
        });
    }

    ~PictureWriter() { m_done.wait(); }
    Q_DISABLE_COPY_MOVE(PictureWriter)

    bool isFinished() const { return m_error.has_value(); }
    QString error() const { return m_error.value_or(QString()); }

private:
    QObject m_mailbox;
    std::optional<QString> m_error;
    std::future<void> m_done;
};

Task savePicture(const QImage &picture, const QString &folder, QString name, int keep, Alarm &alarm)
{
    name = QDate::currentDate().toString(Qt::ISODate) + u'-' + name.replace(u'/', u'-') + ".png";
    PictureWriter writer(picture, QDir(folder).filePath(name), keep, alarm);
    while (!writer.isFinished())
        co_await alarm.sleep();
    if (!writer.error().isEmpty())
        throw PrinterFailure{{PrinterStatus::Fault, writer.error()}};
}

} // namespace tactus::detail
