#pragma once

#include "models/burn/burnmap.h"
#include "models/burn/eightfeatures.h"
#include "models/burn/parts.h"
#include "models/core/series.h"

#include <memory>
#include <optional>

namespace plumbline::burn {

/// What the model made of an image.
struct Finding {
    /// Its label counts among the classes of the study's training.
    Judgement judgement;
    /// Both present if there is a good class. The map is reduced, for thumbnails.
    std::optional<BurnMap> map;
    std::optional<AreaCurve> areas;
    /// The label under which it counts in the confusion matrix, if it does.
    std::optional<int> validatedAs;

    template <class A>
    void fields(A &a)
    {
        a("judgement", judgement);
        a("map", map);
        a("areas", areas);
        a("validatedAs", validatedAs);
    }
};

enum class Verdict { None, Accept, Review, Reject };

/// The model's answer as it left the program.
struct Issued {
    int version = 0;
    QString modelClass;
    double confidence = 0;
    bool needsReview = false;
    double areaPercent = 0;
    double areaMm2 = 0;
    Verdict verdict = Verdict::None;

    template <class A>
    void fields(A &a)
    {
        a("version", version);
        a("modelClass", modelClass);
        a("confidence", confidence);
        a("needsReview", needsReview);
        a("areaPercent", areaPercent);
        a("areaMm2", areaMm2);
        a("verdict", verdict);
    }
};

/// An inspector's answer, beside the one that the model gave at the time.
struct Decision {
    QString modelClass;
    QString decidedClass;
    QString inspector;
    /// As in a Time column.
    double time = 0;
    /// What the decision came to under the limits of the time, once the image's verdict is issued.
    std::optional<Verdict> verdict;

    template <class A>
    void fields(A &a)
    {
        a("modelClass", modelClass);
        a("decidedClass", decidedClass);
        a("inspector", inspector);
        a("time", time);
        a("verdict", verdict);
    }
};

/// What an inspection record says besides the result.
struct Tags {
    QString part;
    QString lot;
    QString inspector;
    bool etched = false;

    bool operator==(const Tags &) const = default;
    template <class A>
    void fields(A &a)
    {
        a("part", part);
        a("lot", lot);
        a("inspector", inspector);
        a("etched", etched);
    }
};

/// One image of a study.
struct Entry {
    /// From 0 in the order of arrival; it stays the same when others are removed.
    qint64 number = 0;
    /// A position among the study's folders, and the path below it.
    int folder = 0;
    QString file;
    QString checksum;
    /// The file itself, if it is packed into the project.
    QByteArray packed;
    bool cameLive = false;
    /// When it was added, as in a Time column; missing in older projects.
    double time = missing;

    int width = 0;
    int height = 0;
    /// JPEG.
    QByteArray thumbnail;
    Fingerprint fingerprint{};

    /// Stored features, and the region and seed that they are of. Only teaching images have more than one summary.
    Region region;
    quint64 seed = 0;
    EightFeatures eight{};
    bool isGrey = false;
    std::shared_ptr<const MatrixF> summaries;

    /// The class to teach; empty if it has none.
    QString label;
    /// A PNG that is white where the image is burnt.
    QByteArray mask;
    std::optional<Finding> finding;
    std::optional<Issued> issued;
    /// The first such answer, if the image has been judged again.
    std::optional<Issued> earlier;
    std::optional<Decision> decision;
    Tags tags;

    QSize size() const { return {width, height}; }
    /// It came with its class, and is no part of the inspection's record.
    bool isExample() const { return !label.isEmpty() && !decision; }
    bool isInspected() const { return decision || (finding && label.isEmpty()); }
    bool isOverridden() const { return decision && decision->modelClass != decision->decidedClass; }

    template <class A>
    void fields(A &a)
    {
        a("number", number);
        a("folder", folder);
        a("file", file);
        a("checksum", checksum);
        a("packed", packed);
        a("cameLive", cameLive);
        a("time", time);
        a("width", width);
        a("height", height);
        a("thumbnail", thumbnail);
        a("fingerprint", fingerprint);
        a("region", region);
        a("seed", seed);
        a("eight", eight);
        a("isGrey", isGrey);
        a("summaries", summaries);
        a("label", label);
        a("mask", mask);
        a("finding", finding);
        a("issued", issued);
        a("earlier", earlier);
        a("decision", decision);
        a("tags", tags);
    }
};

/// A file that was to be inspected, but could not be read.
struct Unread {
    QString path;
    QString problem;
    /// The number that the next image took.
    qint64 before = 0;
    /// As its entry would have had them.
    QString file;
    Tags tags;

    template <class A>
    void fields(A &a)
    {
        a("file", file);
        a("tags", tags);
        a("path", path);
        a("problem", problem);
        a("before", before);
    }
};

using EntryPointer = std::shared_ptr<const Entry>;

} // namespace plumbline::burn
