// Usage: tactus-conformance FILE. Prints what the event system does in each scenario of FILE.
#include "scenario.h"

#include <QFile>
#include <QGuiApplication>
#include <QJsonDocument>

#include <iostream>

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QFile file(QGuiApplication::arguments().value(1));
    if (argc != 2 || !file.open(QIODevice::ReadOnly)) {
        std::cerr << "Usage: tactus-conformance FILE, with a readable file of scenarios\n";
        return 2;
    }

    for (int number = 1; !file.atEnd(); ++number) {
        const QByteArray line = file.readLine().trimmed();
        if (line.isEmpty())
            continue;
        const QJsonObject description = QJsonDocument::fromJson(line).object();
        if (!description.contains("steps")) {
            std::cerr << argv[1] << ':' << number << ": not a scenario\n";
            return 2;
        }
        Scenario scenario(description);
        QJsonArray steps;
        for (const QJsonValue step : description["steps"].toArray())
            steps.append(scenario.play(step.toObject()));
        const QJsonObject result{{"name", description["name"]}, {"steps", steps}};
        std::cout << QJsonDocument(result).toJson(QJsonDocument::Compact).constData() << '\n';
    }
    return 0;
}
