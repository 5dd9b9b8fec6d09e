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

/// Removes all but the newest `keep` pictures. We sort them ourselves, because QDir's sorting by
/// time looks up the time zone for every comparison.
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

/// Writes one picture and removes the old ones. It returns an error message, or an empty string on
/// success.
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

/// Writes one picture on a background thread. The destructor waits for it, so that no file appears
/// after the Printer has been destroyed.
class PictureWriter {
public:
    PictureWriter(const QImage &picture, const QString &path, int keep, Alarm &alarm)
    {
        const auto done = std::make_shared<std::promise<void>>();
        m_done = done->get_future();
        // We use Qt's global thread pool because the test kit can wait for that, but not for a
        // Worker.
        QThreadPool::globalInstance()->start([this, &alarm, done, picture, path, keep] {
            QMetaObject::invokeMethod(&m_receiver,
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
    QObject m_receiver;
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
