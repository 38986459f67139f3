#pragma once

#include "models/burn/validation.h"
#include "models/studies/burn/album.h"
#include "models/studies/burn/kind.h"
#include "models/studies/burn/settings.h"
#include "models/studies/study.h"

namespace plumbline::burn {

class ViewCache;
struct Model;

/// A fitted model, with the names of its classes and what it was taught from.
struct Training {
    std::shared_ptr<const Model> model;
    Validation validation;
    std::optional<Validation> published;
    Options options;
    QString lessonDigest;
    qint64 images = 0;
    qint64 masks = 0;

    /// False if it was taught with good images alone.
    bool isClassifier() const;

    template <class A>
    void fields(A &a)
    {
        a("model", model);
        a("validation", validation);
        a("published", published);
        a("options", options);
        a("lessonDigest", lessonDigest);
        a("images", images);
        a("masks", masks);
    }
};

/// Files below one folder.
struct Batch {
    QString folder;
    QStringList files;

    /// All the images of a folder.
    static Batch ofFolder(const QString &folder, const Progress &progress);
    /// A batch for each folder, and for each run of files that lie side by side. Among several paths, a folder
    /// without subfolders counts as a subfolder of its parent, and so names a class.
    static std::vector<Batch> ofPaths(const QStringList &paths, const Progress &progress);
};

enum class Purpose {
    /// The first subfolder of each file names its class.
    Teach,
    Inspect
};

} // namespace plumbline::burn

namespace plumbline {

/// Images, their labels, the model trained on those, and what it found in each image.
class BurnStudy final : public Study {
public:
    BurnStudy();

    /// Given to each image that is added for inspection.
    burn::Tags tags;

    const burn::Limits &limits() const { return m_limits; }
    void setLimits(const burn::Limits &limits);
    const burn::Album &album() const { return m_album; }
    /// With the images that a selection leaves out, by which a part is judged too.
    const burn::Album &wholeAlbum() const { return m_wholeAlbum ? *m_wholeAlbum : m_album; }
    const QStringList &classes() const { return m_classes; }
    const burn::Options &options() const { return m_options; }
    /// Null until trained.
    const burn::Training *training() const { return m_training.get(); }
    /// The names of the labels in findings and validations.
    const QStringList &trainedClasses() const { return m_trainedClasses; }

    /// Some class passes.
    bool givesVerdicts() const { return !m_options.goodClass.isEmpty() || !m_limits.toleratedClasses.isEmpty(); }

    // Images. Functions that return a list give a sentence for each file that they had to pass over.

    /// A file that the study has already is not doubled. With a model, the images are classified.
    QStringList add(const burn::Batch &batch, burn::Purpose purpose, const Progress &progress);
    /// The same for inspection, and issues the verdicts.
    void addAndIssue(const burn::Batch &batch, const Progress &progress);
    /// For an image that has no file.
    void addPacked(const QString &name, const QByteArray &bytes, const QString &label);
    /// Makes the batch the only examples, keeping the stored features of those that it had before.
    QStringList replaceExamples(const burn::Batch &batch, const Progress &progress);
    /// PNG files at the images' relative paths.
    QStringList addMasks(const QString &folder, const Progress &progress);
    void remove(const burn::Numbers &numbers);
    void relink(const QString &folder, const Progress &progress) { m_album.relink(folder, progress); }
    void pack(const Progress &progress) { m_album.pack(progress); }

    // Teaching and review.

    /// An empty label removes it. For an image that the model has inspected, this is also the inspector's decision.
    void setLabel(const burn::Numbers &numbers, const QString &label);
    /// The inspector agrees with the model. This teaches nothing.
    void confirm(const burn::Numbers &numbers);
    /// A null or black mask removes it.
    void setMask(const burn::Numbers &numbers, const QImage &mask);
    void setTags(const burn::Numbers &numbers, const burn::Tags &imageTags);
    void setOptions(const burn::Options &options);
    void addClass(const QString &className);
    void renameClass(const QString &from, const QString &to);
    /// Its images lose their label.
    void removeClass(const QString &className);

    /// Fits a model to the labelled images, and classifies all images. Each labelled one gets the answer of a model
    /// that never saw its part. An inspected image whose file is gone keeps its result, and issued verdicts stand.
    QStringList train(const Progress &progress);

    const StudyKind &kind() const override { return burnKind(); }
    std::shared_ptr<Study> continued() const override { return std::make_shared<BurnStudy>(*this); }
    QCborValue encode(Encoder &encoder) const override;
    void decode(Decoder &decoder, const QCborValue &record) override;
    void decodeModel(Decoder &decoder, const QCborValue &record) override;
    Index itemCount() const override { return m_album.nextNumber(); }
    bool isFitted() const override { return m_training != nullptr; }
    bool isStale() const override { return m_training && m_training->lessonDigest != m_lessonDigest; }
    Status status() const override;
    Index issue(const RowRange &range) override;
    Table context() const override;
    QList<ColumnRole> contextRolesHeld() const override;
    RowRange extent() const override;
    QStringList characteristicNames() const override;
    Characteristic characteristic(const QString &wanted) const override;
    Table partResults() const override;
    std::optional<QString> currentLot() const override { return tags.lot; }
    void setCurrentLot(const QString &lot) override { tags.lot = lot; }
    Table expectedColumns() const override { return {}; }
    Outcome receive(const Arrival &arrival, const Progress &progress) override;
    void keepNewest(Index count) override;
    const Shelves &shelves() const override { return m_album.shelves(); }
    std::vector<Feed> feeds() const override;
    Table feed(Feed which, Index first, const Progress &progress) const override;

    template <class A>
    void fields(A &a)
    {
        commonFields(a);
        a("limits", m_limits);
        a("tags", tags);
        a("album", m_album);
        a("classes", m_classes);
        a("options", m_options);
        a("training", m_training);
        a("trainedClasses", m_trainedClasses);
        a("lessonDigest", m_lessonDigest);
    }

private:
    Section section(const RowRange &range, const Progress &progress) const override;
    Table resultsOf(const RowRange &range) const override;
    Index reissue(const RowRange &range, const Progress &progress) override;
    void recall(const RowRange &range, const Progress &progress) override;
    Shelves *shelveBefore(double time) override;
    void keepOnly(const Rows &rows) override;

    void issue(burn::Entry &entry, const burn::Issued &answer);
    /// An entry of the trail about those of the images that `describe` has something to say of.
    void noteImages(TrailEntry entry, const burn::Numbers &numbers,
                    const std::function<QString(const burn::Entry &)> &describe);
    burn::Entry entryOf(const QByteArray &bytes, const QString &shownName, bool classify) const;
    void adoptClasses(const QStringList &names);
    void decide(burn::Entry &entry, const QString &className, double time) const;
    void noteLesson();
    void migrate();

    burn::Limits m_limits;
    burn::Album m_album;
    /// Null unless the study is narrowed.
    std::shared_ptr<const burn::Album> m_wholeAlbum;
    QStringList m_classes;
    burn::Options m_options;
    std::shared_ptr<const burn::Training> m_training;
    QStringList m_trainedClasses;
    QString m_lessonDigest;
    /// Shared by all copies of the study, and not saved.
    std::shared_ptr<burn::ViewCache> m_views;
    Index m_receivedSinceTrim = 0;
};

} // namespace plumbline
